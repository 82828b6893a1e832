import { Group, Input, NativeSelect } from '@mantine/core'
import { textOf } from '@/api/json'
import { readDuration, SECONDS } from '@/i18n/durations'
import { defineTexts } from '@/i18n/texts'
import { useUnits } from '@/ui/DurationInput'
import { NumberInput } from '@/ui/NumberInput'
import type { ControlProps, Value } from '../fields/control'
import { useLocalCopy } from '../fields/useLocalCopy'

const useT = defineTexts({
  on: 'On the date',
  before: 'Before it',
  after: 'After it',
  when: 'When',
  amount: 'Amount',
  unit: 'Unit',
})

const UNITS = ['d', 'h', 'm'] as const
const SIDES = ['on', 'before', 'after'] as const
type Offset = { side: (typeof SIDES)[number]; amount: number | string; unit: (typeof UNITS)[number] }

interface Props extends Pick<ControlProps, 'value' | 'onChange' | 'error'> {
  size?: 'xs'
}

/** Edits how long before or after a date something is, such as `-1d`. The value must be one that `readOffset` reads. */
export function OffsetInput({ size, ...props }: Props) {
  const [t, unitName] = [useT(), useUnits()]
  const { local: offset, commit } = useLocalCopy(props.value, props.onChange, readOffset)
  if (!offset) return null

  const change = (changes: Partial<Offset>) => {
    const { side, amount, unit } = { ...offset, ...changes }
    commit(
      { side, amount, unit },
      side === 'on' || !amount ? undefined : `${side === 'before' ? '-' : ''}${amount}${unit}`,
    )
  }
  return (
    <Input.Wrapper size={size} label={t('when')} error={props.error} labelElement="div">
      <Group gap={6} my={5} wrap="nowrap">
        <NativeSelect
          size={size}
          flex={1}
          aria-label={t('when')}
          data={SIDES.map((value) => ({ value, label: t(value) }))}
          value={offset.side}
          onChange={(event) => change({ side: event.target.value as Offset['side'] })}
        />
        {offset.side !== 'on' && (
          <>
            <NumberInput
              size={size}
              w={70}
              aria-label={t('amount')}
              whole
              min={0}
              value={offset.amount}
              onChange={(amount) => change({ amount: String(amount ?? '') })}
            />
            <NativeSelect
              size={size}
              aria-label={t('unit')}
              data={UNITS.map((value) => ({ value, label: unitName(value) }))}
              value={offset.unit}
              onChange={(event) => change({ unit: event.target.value as Offset['unit'] })}
            />
          </>
        )}
      </Group>
    </Input.Wrapper>
  )
}

export function readOffset(value: Value): Offset | null {
  const text = textOf(value).trim()
  const seconds = text ? readDuration(text.replace(/^[+-]/, '')) : 0
  if (seconds === 0) return { side: 'on', amount: 1, unit: 'd' }
  const unit = UNITS.find((unit) => seconds && seconds % SECONDS[unit] === 0)
  return seconds && unit
    ? { side: text.startsWith('-') ? 'before' : 'after', amount: seconds / SECONDS[unit], unit }
    : null
}
