import { Group, Text } from '@mantine/core'
import mark from './mark.svg'

export function Logo({ size = 28, withName = true }: { size?: number; withName?: boolean }) {
  return (
    <Group gap={size / 3} wrap="nowrap">
      <img src={mark} width={size} height={size} alt="" />
      {withName && (
        <Text span fw={700} fz={size * 0.6} lts="-0.02em">
          Compasso
        </Text>
      )}
    </Group>
  )
}
