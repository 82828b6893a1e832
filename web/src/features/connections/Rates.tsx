import { Input } from '@mantine/core'
import { IconX } from '@tabler/icons-react'
import { useCommon } from '@/i18n/common'
import { IconButton } from '@/ui/IconButton'
import { RateInput } from '@/ui/RateInput'
import type { ValueProps } from '@/ui/TypedInput'
import { namesIn } from '@/workflow/document'
import { AddButton } from '../builder/fields/AddButton'
import { useT } from './texts'

interface Props extends ValueProps {
  /** The periods to choose from, in seconds. */
  windows?: number[]
  /** A new row starts with this. */
  usual: string
  canEdit: boolean
}

/** Shows limits such as `20/1m`, each as a row with a number and a period. */
export function Rates({ value, onChange, error, windows, usual, canEdit }: Props) {
  const [t, common, rates] = [useT(), useCommon(), namesIn(value)]
  return (
    <>
      {rates.map((rate, place) => (
        <RateInput key={place} windows={windows} value={rate} onChange={(rate) => onChange(rates.with(place, rate))}>
          {canEdit && (
            <IconButton icon={IconX} label={common('remove')} onClick={() => onChange(rates.toSpliced(place, 1))} />
          )}
        </RateInput>
      ))}
      {error && <Input.Error>{error}</Input.Error>}
      {canEdit && <AddButton label={t('addRate')} onClick={() => onChange([...rates, usual])} />}
    </>
  )
}
