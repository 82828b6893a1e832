import { Checkbox, NativeSelect, TextInput } from '@mantine/core'
import { textOf } from '@/api/json'
import classes from '../fields/fields.module.css'
import { formatsFor, readChip, writeChip, type Chip, type Shape } from './chips'
import { entryAt } from './entries'
import { OffsetInput } from './OffsetInput'
import { useFormatNames, useT } from './texts'
import { useValues } from './useValues'

function mayBeDate({ type, readWith }: Shape, { format }: Chip): boolean {
  return type === 'any' ? /^(date|time|$)/.test(format) : (type === 'date' || type === 'datetime') && !readWith
}

/** How the selected chip is written. It draws nothing for an expression that is no chip. */
export function ChipSettings({ expression, onChange }: { expression: string; onChange: (expression: string) => void }) {
  const [t, formatName, values, chip] = [useT(), useFormatNames(), useValues(), readChip(expression)]
  const shape = chip && entryAt(values, chip.path)?.shape
  if (!chip || !shape) return null
  const change = (part: Partial<Chip>) => onChange(writeChip({ ...chip, ...part }))
  return (
    <div className={classes.box} style={{ marginTop: 6 }}>
      <NativeSelect
        size="xs"
        label={t('format')}
        data={[...new Set([...formatsFor(chip.path, shape), chip.format])].map((value) => ({
          value,
          label: formatName(value),
        }))}
        value={chip.format}
        onChange={(event) => change({ format: event.target.value as Chip['format'] })}
      />
      {(chip.offset || mayBeDate(shape, chip)) && (
        <OffsetInput size="xs" value={chip.offset} onChange={(offset) => change({ offset: textOf(offset) })} />
      )}
      <Checkbox
        size="xs"
        label={t('mayBeEmpty')}
        checked={chip.fallback !== undefined}
        onChange={(event) => change({ fallback: event.target.checked ? '' : undefined })}
      />
      {chip.fallback !== undefined && (
        <TextInput
          size="xs"
          aria-label={t('fallback')}
          placeholder={t('fallback')}
          value={chip.fallback ?? ''}
          onChange={(event) => change({ fallback: event.target.value.replace(/[{}]/g, '') })}
        />
      )}
    </div>
  )
}
