import { Checkbox, Group, NativeSelect, TextInput } from '@mantine/core'
import { IconX } from '@tabler/icons-react'
import { textOf } from '@/api/json'
import { useCan } from '@/api/session'
import { useCommon } from '@/i18n/common'
import { IconButton } from '@/ui/IconButton'
import { Section } from '@/ui/Section'
import { AddButton } from '../builder/fields/AddButton'
import { kindOf, SCHEMAS, type Kind, type Parameter } from './parameters'
import { useT } from './texts'

interface Props {
  value: Parameter[]
  onChange: (parameters: Parameter[]) => void
  /** By place in the list. */
  errors: Record<number, string>
}

export function ParameterList({ value, onChange, errors }: Props) {
  const [t, common, canEdit] = [useT(), useCommon(), useCan('editor')]

  function row(parameter: Parameter, place: number) {
    const [{ name, schema, isRequired }, kind] = [parameter, kindOf(parameter.schema)]
    const change = (changes: Partial<Parameter>) => onChange(value.with(place, { ...parameter, ...changes }))
    const kinds = new Set([...(Object.keys(SCHEMAS) as Kind[]), kind])
    return (
      <Group key={place} gap="xs" align="flex-start">
        <TextInput
          w={140}
          aria-label={t('parameterName')}
          placeholder={t('parameterName')}
          error={errors[place]}
          value={name}
          onChange={(event) => change({ name: event.target.value })}
        />
        <NativeSelect
          aria-label={t('type')}
          data={[...kinds].map((value) => ({ value, label: t(value) }))}
          value={kind}
          onChange={(event) =>
            change({ schema: { ...SCHEMAS[event.target.value as Kind], description: schema.description } })
          }
        />
        <TextInput
          flex="1 1 150px"
          aria-label={t('parameterHelp')}
          placeholder={t('parameterHelp')}
          value={textOf(schema.description)}
          onChange={(event) => change({ schema: { ...schema, description: event.target.value || undefined } })}
        />
        <Group gap={4} h={36}>
          <Checkbox
            label={t('required')}
            checked={isRequired}
            onChange={(event) => change({ isRequired: event.target.checked })}
          />
          {canEdit && (
            <IconButton icon={IconX} label={common('remove')} onClick={() => onChange(value.toSpliced(place, 1))} />
          )}
        </Group>
      </Group>
    )
  }
  const add = () => onChange([...value, { name: '', schema: SCHEMAS.string, isRequired: true }])
  return (
    <Section title={t('parameters')} help={t('parametersHelp')}>
      {value.map(row)}
      {canEdit && <AddButton label={t('addParameter')} onClick={add} />}
    </Section>
  )
}
