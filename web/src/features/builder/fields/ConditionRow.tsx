import { Autocomplete, Group, NativeSelect } from '@mantine/core'
import { IconX } from '@tabler/icons-react'
import { textOf } from '@/api/json'
import { useNow } from '@/api/project'
import { useCommon } from '@/i18n/common'
import { defineTexts } from '@/i18n/texts'
import { DayField } from '@/ui/DayField'
import { IconButton } from '@/ui/IconButton'
import { NumberInput } from '@/ui/NumberInput'
import {
  isAboutEvent,
  isField,
  operandOf,
  OPERATORS,
  useOperatorNames,
  type Operator,
  type Test,
} from '@/workflow/conditions'
import { keyOf, lastKeyOf } from '@/workflow/expressions'
import { entryAt, isGroup } from '../values/entries'
import { fitted, operatorsFor } from '../values/fitting'
import { useExamples, useValues } from '../values/useValues'
import classes from './fields.module.css'
import { SuggestInput } from './SuggestInput'
import { useEvents, useSampleMembers } from './suggestions'
import { VariablePicker } from './VariablePicker'

const useT = defineTexts({
  field: 'What to check',
  browse: 'Choose from all the values',
  anEvent: 'Whether an event happened',
  event: 'Event',
  operator: 'Comparison',
  value: 'Value',
})

const EVENT = 'happened(…)'

interface Props {
  test: Test
  isNew: boolean
  onChange: (test: Test) => void
  onRemove: () => void
}

export function ConditionRow({ test, isNew, onChange, onRemove }: Props) {
  const [t, common, name, exampleOf] = [useT(), useCommon(), useOperatorNames(), useExamples()]
  const [values, events, members, today] = [useValues(), useEvents(), useSampleMembers(), useNow().slice(0, 10)]
  const { field, operator, value } = test
  const [isEvent, operand] = [isAboutEvent(operator), operandOf(operator)]
  const listed = values.entries.filter((entry) => isField(entry.expression) && !isGroup(entry))
  const unlisted = listed.some((entry) => entry.expression === field) ? undefined : entryAt(values, field)
  const fields = unlisted ? [...listed, { ...unlisted, expression: field }] : listed
  const shapeOf = (field: string) => entryAt(values, field)?.shape ?? { type: 'any' }
  const shape = shapeOf(field)
  const seen = members.flatMap((member) =>
    Object.entries(member).flatMap(([key, held]) => (keyOf('member', key) === field ? [held].flat() : [])),
  )
  const change = (changed: Test) => onChange(fitted(changed, shapeOf(changed.field), today))
  const setValue = (value: string) => change({ ...test, value })

  function setField(chosen: string) {
    const usual = operatorsFor(shapeOf(chosen))[0] as Operator
    const isAlike = !isEvent && shapeOf(chosen).type === shape.type
    if (chosen === EVENT) onChange({ field: '', operator: 'happened', value: '' })
    else if (isField(chosen))
      change(isAlike ? { ...test, field: chosen } : { field: chosen, operator: usual, value: '' })
  }
  /** A bare name is the nearest value that has it, such as the `sku` of a loop's item. */
  function fieldFor(text: string) {
    if (isField(text) && text.includes('.')) return text
    return fields.find((entry) => lastKeyOf(entry.expression) === text)?.expression ?? keyOf('member', text)
  }
  const operators = isEvent ? OPERATORS.filter(isAboutEvent) : [...new Set([...operatorsFor(shape), operator])]
  const options = operator === 'is' || operator === 'isNot' ? shape.options?.map(textOf) : undefined
  return (
    <div className={classes.box}>
      <Group gap={4} wrap="nowrap">
        <SuggestInput
          flex={1}
          aria-label={t('field')}
          autoFocus={isNew}
          suggestions={[
            { value: EVENT, label: t('anEvent') },
            ...fields
              .toSorted((one, other) => Number(!!one.shape.isRare) - Number(!!other.shape.isRare))
              .map(({ expression, group, trail, shape }) => ({
                value: expression,
                label: `${group}: ${trail.slice(-2).join(' › ')}`,
                hint: exampleOf(shape),
              })),
          ]}
          fromText={fieldFor}
          value={isEvent ? EVENT : field}
          onChange={setField}
        />
        <VariablePicker purpose="test" label={t('browse')} onPick={setField} />
        <IconButton icon={IconX} label={common('remove')} size={26} onClick={onRemove} />
      </Group>
      {isEvent && <SuggestInput aria-label={t('event')} suggestions={events} value={value} onChange={setValue} />}
      <Group gap={6} grow wrap="nowrap" align="flex-start">
        <NativeSelect
          aria-label={t('operator')}
          data={operators.map((value) => ({ value, label: name(value) }))}
          value={operator}
          onChange={(event) => change({ ...test, operator: event.target.value as Operator })}
        />
        {options && (
          <NativeSelect
            aria-label={t('value')}
            data={[...new Set([...options, value])]}
            value={value}
            onChange={(event) => setValue(event.target.value)}
          />
        )}
        {!isEvent && !options && operand === 'text' && (
          <Autocomplete
            aria-label={t('value')}
            placeholder={t('value')}
            data={[...new Set([...seen, shape.example].filter((one) => typeof one === 'string'))]}
            limit={8}
            value={value}
            onChange={setValue}
          />
        )}
        {operand === 'number' && (
          <NumberInput
            aria-label={t('value')}
            placeholder="0"
            value={value}
            onChange={(number) => setValue(textOf(number))}
          />
        )}
        {operand === 'date' && (
          <DayField aria-label={t('value')} clearable={false} value={value} onChange={(day) => day && setValue(day)} />
        )}
      </Group>
    </div>
  )
}
