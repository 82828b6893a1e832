import { Text } from '@mantine/core'
import type { Failure } from '@/api/types'
import { useCause } from './causes'

/** In plain words, and under them as the server put it. */
export function Cause({ error }: { error: Failure }) {
  const cause = useCause()
  return (
    <div>
      <Text size="sm">{cause(error.code)}</Text>
      <Text size="xs" c="dimmed" mt={2} lineClamp={6} style={{ overflowWrap: 'anywhere' }}>
        {error.message}
      </Text>
    </div>
  )
}
