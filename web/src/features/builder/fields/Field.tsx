import { Select, Switch, TagsInput } from '@mantine/core'
import { isObject, textOf } from '@/api/json'
import { fileOf } from '@/files/file'
import { asSentence } from '@/i18n/problems'
import { NumberInput } from '@/ui/NumberInput'
import { RateField } from '@/ui/RateInput'
import { ZoneSelect } from '@/ui/ZoneSelect'
import type { Schema } from '@/workflow/catalogue'
import { useFindings } from '../draft/findings'
import { useDraft } from '../draft/store'
import { ChannelsField } from './ChannelsField'
import { ConditionField } from './ConditionField'
import { captionOf, isTexts, orNothing, useNodeId, type ControlProps } from './control'
import { DurationField, TimingField } from './DurationField'
import { FilesField } from './FilesField'
import { StaffField, TextsField } from './ListedFields'
import { ListField, ObjectField } from './NestedFields'
import { PairsField } from './PairsField'
import { FilterField, OffsetField } from './RecordFields'
import { isSheetNode } from './sheets'
import { SuggestField, SUGGESTED } from './SuggestField'
import { useNamed } from './suggestions'
import { TabField } from './TabField'
import { TextField } from './TextField'
import { useT } from './texts'
import { ThanksField } from './ThanksField'
import { ValueField } from './ValueField'

type Props = Pick<ControlProps, 'path' | 'schema' | 'value' | 'onChange'>

/** These fields of certain types of node have a control that their schema does not imply. */
const OWN_CONTROLS: Record<string, typeof OffsetField> = {
  'agent.assignee': StaffField,
  'date_trigger.offset': OffsetField,
  'find_records.filter': FilterField,
  'form_trigger.thanks': ThanksField,
  'send_notification.to': StaffField,
  'total_records.filter': FilterField,
}

/** One field of a node: the control that suits its schema, with its problems. */
export function Field({ path, schema, value, onChange }: Props) {
  const [id, { list }] = [useNodeId(), useFindings()]
  const type = useDraft((draft) => draft.document.nodes[id]?.type)
  const isTab = isSheetNode(type) && path === 'sheet'
  const Control = isTab ? TabField : (OWN_CONTROLS[`${type}.${path}`] ?? controlFor(path, schema, value))
  const isNested = Control === ListField || Control === ObjectField
  const error = list
    .filter(
      ({ node, field, isError }) =>
        isError && node === id && (field === path || (!isNested && field.startsWith(`${path}.`))),
    )
    .map(({ message }) => asSentence(message))
    .join('; ')
  const caption = { label: schema.title, description: schema.description, error: error || undefined }
  return <Control {...{ path, schema, value, onChange }} {...caption} />
}

/** A value that the usual control could not show whole, and so would spoil, gets the one that shows anything. */
function controlFor(path: string, schema: Schema, value: ControlProps['value']) {
  const types = [schema.type ?? []].flat()
  const holds = (test: (value: unknown) => boolean) => value == null || test(value)
  const isScalar = holds((value) => !isObject(value) && !Array.isArray(value))
  if (schema.format === 'file' || schema.format === 'files' || fileOf(value)) return FilesField
  if (schema.format === 'condition' && isScalar) return ConditionField
  if (schema.format === 'duration' && isScalar) return path === 'after' ? TimingField : DurationField
  if (schema.format === 'rate' && isScalar) return LimitField
  if (schema.format === 'timezone' && isScalar) return ZoneField
  if (schema.format === 'channels' && holds((value) => isKnown(schema, value))) return ChannelsField
  if (schema['x-labels'] && isScalar) return ChoiceField
  if (schema.format === 'assignees' && (isScalar || isTexts(value))) return StaffField
  // Recipients are typed with commas between them, so that they can be variables too.
  if (path === 'to' && isScalar) return TextField
  if ((schema.examples || SUGGESTED.includes(path)) && isScalar)
    return types.includes('array') ? NamesField : SuggestField
  if (path.startsWith('whatsappTemplate.') && types[0] === 'array' && !schema.items?.properties && holds(isTexts))
    return TextsField
  if (schema.type === 'boolean' && isScalar) return SwitchField
  if ((schema.type === 'integer' || schema.type === 'number') && isScalar) return NumberField
  if (schema.properties && holds(isObject)) return ObjectField
  if (schema.items?.properties && holds(Array.isArray)) return ListField
  if (types[0] === 'array' && holds(isTexts)) return NamesField
  if (types[0] === 'object' && holds(isObject)) return PairsField
  return types.includes('string') && !types.includes('object') && isScalar ? TextField : ValueField
}

function isKnown(schema: Schema, value: unknown): boolean {
  return [value].flat().every((one) => typeof one === 'string' && Object.hasOwn(schema['x-labels'] ?? {}, one))
}

function ChoiceField(props: ControlProps) {
  const t = useT()
  const { schema, value, onChange } = props
  const shown = textOf(value ?? schema.default)
  const labels = { ...(shown && { [shown]: shown }), ...schema['x-labels'] }
  const order = [...new Set([...Object.keys(schema['x-labels'] ?? {}), ...Object.keys(labels)])]
  return (
    <Select
      {...captionOf(props)}
      data={order.map((value) => ({ value, label: labels[value] ?? value }))}
      value={shown || null}
      onChange={(chosen) => onChange(orNothing(chosen))}
      placeholder={t('usual')}
      allowDeselect={false}
      clearable={schema.default === undefined && props.path !== 'channel'}
    />
  )
}

function SwitchField(props: ControlProps) {
  const { schema, value, onChange } = props
  const isOn = (value ?? schema.default) === true
  return <Switch {...captionOf(props)} checked={isOn} onChange={(event) => onChange(event.target.checked)} />
}

function NumberField(props: ControlProps) {
  const { schema, value, onChange } = props
  return (
    <NumberInput
      {...captionOf(props)}
      value={textOf(value)}
      onChange={onChange}
      placeholder={textOf(schema.default)}
      min={schema.minimum}
      max={schema.maximum}
      whole={schema.type !== 'number'}
    />
  )
}

function LimitField(props: ControlProps) {
  const { schema, value, onChange } = props
  const usual = textOf(schema.default)
  return <RateField {...captionOf(props)} usual={usual} value={orNothing(textOf(value))} onChange={onChange} />
}

function ZoneField(props: ControlProps) {
  const { value, onChange } = props
  return (
    <ZoneSelect
      {...captionOf(props)}
      clearable
      value={textOf(value) || null}
      onChange={(zone) => onChange(orNothing(zone))}
    />
  )
}

function NamesField(props: ControlProps) {
  const t = useT()
  const { value, onChange } = props
  const known = useNamed(props.path === 'tools' ? '/v1/tools' : null)
  return (
    <TagsInput
      {...captionOf(props)}
      placeholder={t('pressEnter')}
      splitChars={[]}
      allowDuplicates
      data={known.map(({ value }) => value)}
      renderOption={({ option }) => known.find(({ value }) => value === option.value)?.label}
      value={[value ?? []].flat().map(textOf)}
      onChange={(names) => onChange(names.length ? names : undefined)}
    />
  )
}
