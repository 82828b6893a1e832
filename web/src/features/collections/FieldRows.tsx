import { Box, Checkbox, Group, NativeSelect, SimpleGrid, Stack, TagsInput, TextInput } from '@mantine/core'
import { IconArrowUp, IconX } from '@tabler/icons-react'
import { useCommon } from '@/i18n/common'
import { Fold } from '@/ui/Fold'
import { IconButton } from '@/ui/IconButton'
import { AddButton } from '../builder/fields/AddButton'
import classes from '../segments/Rules.module.css'
import { titleOf, useCollections, type CollectionField } from './collection'
import { useT, useTypeNames } from './texts'

const TYPES = ['text', 'number', 'money', 'date', 'datetime', 'boolean', 'choice', 'member', 'link', 'file'] as const

interface Props {
  fields: CollectionField[]
  onChange: (fields: CollectionField[]) => void
  errors: Record<string, string>
}

export function FieldRows({ fields, onChange, errors }: Props) {
  const [t, common] = [useT(), useCommon()]
  const moveUp = (field: CollectionField, place: number) => fields.toSpliced(place, 1).toSpliced(place - 1, 0, field)
  return (
    <Stack gap={6}>
      {fields.map((field, place) => (
        <div key={place} className={classes.part}>
          <FieldRow
            field={field}
            onChange={(changes) => onChange(fields.with(place, { ...field, ...changes }))}
            errorAt={(part) => errors[`fields.${place}.${part}`]}
          />
          <IconButton
            icon={IconArrowUp}
            label={t('moveUp')}
            disabled={!place}
            onClick={() => onChange(moveUp(field, place))}
          />
          <IconButton icon={IconX} label={common('remove')} onClick={() => onChange(fields.toSpliced(place, 1))} />
        </div>
      ))}
      <Group>
        <AddButton label={t('addField')} onClick={() => onChange([...fields, { name: '', type: 'text' }])} />
      </Group>
    </Stack>
  )
}

interface RowProps {
  field: CollectionField
  onChange: (changes: Partial<CollectionField>) => void
  errorAt: (part: string) => string | undefined
}

function FieldRow({ field, onChange, errorAt }: RowProps) {
  const [t, typeName, collections] = [useT(), useTypeNames(), useCollections()]
  return (
    <div className={classes.controls}>
      <TextInput
        flex="1 1 160px"
        aria-label={t('label')}
        placeholder={t('label')}
        autoFocus={!field.name && field.label === undefined}
        error={errorAt('name')}
        value={field.label ?? field.name}
        onChange={(event) => onChange({ label: event.target.value })}
      />
      <NativeSelect
        aria-label={t('type')}
        data={TYPES.map((value) => ({ value, label: typeName(value) }))}
        value={field.type}
        onChange={(event) =>
          onChange({
            type: event.target.value as CollectionField['type'],
            options: undefined,
            optionLabels: undefined,
            collection: undefined,
          })
        }
      />
      <Checkbox
        mt={8}
        label={t('required')}
        checked={field.required ?? false}
        onChange={(event) => onChange({ required: event.target.checked })}
      />
      {field.type === 'choice' && (
        <TagsInput
          flex="1 1 100%"
          aria-label={t('options')}
          placeholder={t('optionsHint')}
          error={errorAt('options')}
          value={field.options?.map(String) ?? []}
          onChange={(options) => onChange({ options })}
        />
      )}
      {field.type === 'choice' && !!field.options?.length && <OptionLabels {...{ field, onChange }} />}
      {field.type === 'link' && (
        <NativeSelect
          flex="1 1 100%"
          label={t('target')}
          data={[{ value: '', label: '—' }, ...collections.map((one) => ({ value: one.id, label: titleOf(one) }))]}
          error={errorAt('collection')}
          value={field.collection ?? ''}
          onChange={(event) => onChange({ collection: event.target.value || undefined })}
        />
      )}
    </div>
  )
}

function OptionLabels({ field: { options, optionLabels }, onChange }: Omit<RowProps, 'errorAt'>) {
  const [t, names] = [useT(), (options ?? []).map(String)]
  const labels = new Map(Object.entries(optionLabels ?? {}))
  function change(option: string, label: string) {
    const kept = [...new Map(labels).set(option, label)].filter(([name, label]) => label && names.includes(name))
    onChange({ optionLabels: kept.length ? Object.fromEntries(kept) : undefined })
  }
  return (
    <Box flex="1 1 100%">
      <Fold label={t('optionLabels')} mustOpen={labels.size > 0}>
        <SimpleGrid cols={{ base: 1, sm: 3 }} spacing="xs">
          {names.map((name) => (
            <TextInput
              key={name}
              size="xs"
              label={name}
              placeholder={name}
              value={labels.get(name) ?? ''}
              onChange={(event) => change(name, event.target.value)}
            />
          ))}
        </SimpleGrid>
      </Fold>
    </Box>
  )
}
