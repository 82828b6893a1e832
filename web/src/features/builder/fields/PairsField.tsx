import { Autocomplete, Group, Input, Stack } from '@mantine/core'
import { IconX } from '@tabler/icons-react'
import { useState } from 'react'
import { textOf, type Json, type JsonObject } from '@/api/json'
import { useCommon } from '@/i18n/common'
import { IconButton } from '@/ui/IconButton'
import { useAnswers } from '@/ui/TypedInput'
import { fieldOptions, type CollectionField } from '../../collections/collection'
import { useUnreadable } from '../draft/store'
import { AddButton } from './AddButton'
import { captionOf, isTexts, orNothing, type ControlProps } from './control'
import classes from './fields.module.css'
import { TextsField } from './ListedFields'
import { useNodeCollection } from './records'
import { useSheetNames } from './sheets'
import { SuggestInput } from './SuggestInput'
import { labelling, useMemberFields, type Suggestion } from './suggestions'
import { useT } from './texts'
import { useLocalCopy } from './useLocalCopy'
import { ValueField } from './ValueField'

interface Pair {
  key: number
  name: string
  value: Json | undefined
}

const isBlank = ({ name, value }: Pair) => !name && value === undefined

/** An object whose keys are the user's: headers, variables, a member's fields. */
export function PairsField(props: ControlProps) {
  const [t, common, memberFields] = [useT(), useCommon(), useMemberFields()]
  const [named, { columns }] = [useNodeCollection(), useSheetNames()]
  // A sheet's mapping has its headers for names, and the fields that they fill for values.
  const isMapping = props.path === 'mapping'
  const [collection, fields] = [isMapping ? undefined : named, named ? fieldOptions(named.fields) : memberFields]
  const known = collection || props.path === 'set' ? fields : columns
  const { labelFor, valueFor } = labelling(collection ? known : [])
  const {
    local: pairs,
    hold,
    commit,
  } = useLocalCopy(props.value, props.onChange, (value) =>
    Object.entries((value ?? {}) as JsonObject).map(([name, value], key): Pair => ({
      key,
      name,
      value: value === '' ? undefined : value,
    })),
  )
  const isMisnamed = (pair: Pair, among: Pair[]) =>
    !isBlank(pair) && (!pair.name || among.some((other) => other !== pair && other.name === pair.name))
  useUnreadable(pairs.some((pair) => isMisnamed(pair, pairs)))

  function change(pairs: Pair[]) {
    if (pairs.some((pair) => isMisnamed(pair, pairs))) return hold(pairs)
    const entries = pairs.filter((pair) => pair.name).map(({ name, value = '' }) => [name, value])
    commit(pairs, entries.length ? Object.fromEntries(entries) : undefined)
  }
  const add = () =>
    hold([...pairs, { key: Math.max(-1, ...pairs.map((pair) => pair.key)) + 1, name: '', value: undefined }])
  return (
    <Input.Wrapper {...captionOf(props)} labelElement="div">
      <Stack gap={6} my={5}>
        {pairs.map((pair, index) => (
          <Group key={pair.key} gap={4} align="flex-start" className={classes.pair}>
            <Autocomplete
              w="36%"
              aria-label={t('name')}
              placeholder={t('name')}
              autoFocus={isBlank(pair)}
              comboboxProps={{ width: 240, position: 'bottom-start' }}
              data={[...new Set(known.map((field) => labelFor(field.value)))]}
              renderOption={({ option }) => known.find((field) => field.value === valueFor(option.value))?.label}
              value={labelFor(pair.name)}
              error={isMisnamed(pair, pairs) && t('badName')}
              onChange={(name) => change(pairs.with(index, { ...pair, name: valueFor(name) }))}
            />
            <div className={classes.value}>
              <PairValue
                offered={isMapping ? fields : undefined}
                field={collection?.fields.find(({ name }) => name === pair.name)}
                value={pair.value}
                onChange={(value) => change(pairs.with(index, { ...pair, value }))}
              />
            </div>
            <IconButton
              icon={IconX}
              label={common('remove')}
              size={26}
              mt={5}
              onClick={() => change(pairs.toSpliced(index, 1))}
            />
          </Group>
        ))}
        <AddButton label={common('add')} onClick={add} />
      </Stack>
    </Input.Wrapper>
  )
}

interface ValueProps extends Pick<ControlProps, 'value' | 'onChange'> {
  field?: CollectionField
  offered?: Suggestion[]
}

/** A field of a collection that has few values offers them. A template may still be typed in their place. */
function PairValue({ field, offered, value, onChange }: ValueProps) {
  const [t, answer] = [useT(), useAnswers()]
  // A list that is being typed as JSON keeps its editor.
  const [isList] = useState(() => isTexts(value))
  if (isList && (value === undefined || isTexts(value)))
    return <TextsField value={value} onChange={(texts = []) => onChange(texts)} />
  const answers = (['true', 'false'] as const).map((value) => ({ value, label: answer(value) }))
  const choices =
    offered ??
    (field?.type === 'boolean'
      ? answers
      : field?.options?.map((one) => ({ value: `${one}`, label: field.optionLabels?.[one] ?? `${one}` })))
  if (!choices || typeof value === 'object')
    return <ValueField path="" schema={{}} aria-label={t('value')} value={value} onChange={onChange} />
  return (
    <SuggestInput
      aria-label={t('value')}
      suggestions={choices}
      value={textOf(value)}
      onChange={(chosen) => onChange(orNothing(chosen))}
    />
  )
}
