/** These controls edit a list of texts, with a row for each. */

import { Box, Group, Input, Stack } from '@mantine/core'
import { IconX } from '@tabler/icons-react'
import type { ReactNode } from 'react'
import { textOf } from '@/api/json'
import { useCommon } from '@/i18n/common'
import { defineTexts } from '@/i18n/texts'
import { IconButton } from '@/ui/IconButton'
import { lastKeyOf } from '@/workflow/expressions'
import { BUILT_IN_FIELDS } from '@/workflow/names'
import { writeChip } from '../values/chips'
import { labelOf } from '../values/entries'
import { tagOf } from '../values/placing'
import { useChipLabel, useValues } from '../values/useValues'
import { AddButton } from './AddButton'
import { captionOf, type ControlProps, type Value } from './control'
import classes from './fields.module.css'
import { SuggestInput } from './SuggestInput'
import { useStaff, type Suggestion } from './suggestions'
import { TemplateInput } from './TextField'
import { useLocalCopy } from './useLocalCopy'

const useT = defineTexts({
  addSomeone: 'Add someone',
  orAdmins: '{field} (or administrators)',
})

interface RowsProps extends Omit<ControlProps, 'schema' | 'path'> {
  read: (value: Value) => string[]
  write: (texts: string[]) => Value
  row: (text: string, onText: (text: string) => void, index: number) => ReactNode
  /** The words on the button that adds a row. With none, there is no such button. */
  add?: string
  /** This many rows cannot be removed. */
  least?: number
}

function Rows({ read, write, row, add, least = 0, ...props }: RowsProps) {
  const common = useCommon()
  const { local: texts, hold, commit } = useLocalCopy(props.value, props.onChange, read)
  const change = (texts: string[]) => commit(texts, write(texts))
  return (
    <Input.Wrapper {...captionOf(props)} labelElement="div">
      <Stack gap={6} my={5} className={classes.rows}>
        {texts.map((text, index) => (
          // The length is in the key because an editor's history must not pass to the next row.
          <Group key={`${index}/${texts.length}`} gap={4} wrap="nowrap">
            <Box flex={1} miw={0}>
              {row(text, (text) => change(texts.with(index, text)), index)}
            </Box>
            {texts.length > least && (
              <IconButton
                icon={IconX}
                label={common('remove')}
                size={26}
                onClick={() => change(texts.toSpliced(index, 1))}
              />
            )}
          </Group>
        ))}
        {add && <AddButton label={add} onClick={() => hold([...texts, ''])} />}
      </Stack>
    </Input.Wrapper>
  )
}

const textsIn = (value: Value) => [value ?? []].flat().map(textOf)

/** Texts that may hold chips, such as the parameters of a WhatsApp template. */
export function TextsField(props: Omit<ControlProps, 'schema' | 'path'>) {
  const common = useCommon()
  return (
    <Rows
      {...props}
      read={textsIn}
      write={(texts) => (texts.length ? texts : undefined)}
      add={common('add')}
      row={(text, onText, index) => (
        <TemplateInput aria-label={`${props.label ?? ''} ${index + 1}`.trim()} text={text} onText={onText} />
      )}
    />
  )
}

/** Who on the team is told or asked: roles, groups, users, or whoever a value of the run names. One is stored as text. */
export function StaffField(props: ControlProps) {
  const [t, chipLabel, known] = [useT(), useChipLabel(), [...useStaff(), ...useStaffInValues()]]
  function suggestionsWith(text: string): Suggestion[] {
    const [, expression] = /^\{\{([^{}]*)\}\}$/.exec(text) ?? []
    const label = expression && !known.some(({ value }) => value === text) && chipLabel(expression)
    return label ? [...known, { value: text, label }] : known
  }
  function write(texts: string[]) {
    const chosen = [...new Set(texts.filter(Boolean))]
    return chosen.length > 1 ? chosen : chosen[0]
  }
  return (
    <Rows
      {...props}
      read={(value) => (textsIn(value).length ? textsIn(value) : [''])}
      write={write}
      least={1}
      add={[props.schema.type].flat().includes('array') ? t('addSomeone') : undefined}
      row={(text, onText, index) => (
        <SuggestInput
          aria-label={index ? `${props.label} ${index + 1}` : props.label}
          error={!!props.error}
          suggestions={suggestionsWith(text)}
          value={text}
          onChange={onText}
        />
      )}
    />
  )
}

/** Offers the values that may name someone. A member may lack a field, and somebody must be told all the same. */
function useStaffInValues(): Suggestion[] {
  const t = useT()
  return useValues().entries.flatMap((entry) => {
    const { expression: path, group, shape, isWritten, parents } = entry
    const [key, label] = [lastKeyOf(path), `${group}: ${labelOf(entry)}`]
    if (shape.type !== 'text' || isWritten || parents.length) return []
    if (/^member\b/.test(path) && !BUILT_IN_FIELDS.includes(key))
      return {
        value: tagOf(writeChip({ path, format: '', fallback: 'admin' })),
        label: t('orAdmins', { field: label }),
      }
    return key === 'by' || textOf(shape.example).includes('@') ? { value: tagOf(path), label } : []
  })
}
