import { textOf } from '@/api/json'
import { useLocale } from '@/i18n/locale'
import { actionName, BUILT_IN_ACTIONS } from '@/workflow/names'
import { captionOf, orNothing, type ControlProps } from './control'
import { useRecordChanges, useRecordFields } from './records'
import { SuggestInput } from './SuggestInput'
import { useEvents, useMemberFields, useNamed, type NamedList, type Suggestion } from './suggestions'

const LISTS: Record<string, NamedList> = {
  collection: '/v1/collections',
  connection: '/v1/connections',
  segment: '/v1/segments',
  template: '/v1/message-templates',
  tool: '/v1/tools',
  topic: '/v1/topics',
  workflow: '/v1/workflows',
}

/** The fields that name something that the project has. */
export const SUGGESTED = [...Object.keys(LISTS), 'event', 'field', 'sort', 'action']

export function SuggestField(props: ControlProps) {
  const { path, schema, value, onChange } = props
  const locale = useLocale()
  const known: Record<string, Suggestion[]> = {
    [path]: [...useNamed(LISTS[path] ?? null), ...(schema.examples ?? []).map((value) => ({ value, label: value }))],
    event: useEvents(),
    field: useMemberFields(),
    ...useRecordFields(),
    action: [
      ...BUILT_IN_ACTIONS.map((value) => ({ value, label: actionName(value, locale) })),
      ...useRecordChanges('actions'),
    ],
  }
  return (
    <SuggestInput
      {...captionOf(props)}
      suggestions={known[path] ?? []}
      value={textOf(value)}
      onChange={(chosen) => onChange(orNothing(chosen))}
    />
  )
}
