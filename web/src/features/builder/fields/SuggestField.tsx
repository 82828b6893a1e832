import { textOf } from '@/api/json'
import { defineTexts } from '@/i18n/texts'
import { useDraft } from '../draft/store'
import { captionOf, orNothing, useNodeId, type ControlProps } from './control'
import { SuggestInput } from './SuggestInput'
import { useEvents, useMemberFields, useNamed, useStaff, type Suggestion } from './suggestions'
import { TextField } from './TextField'
import { useVariables } from './variables'

const LISTS: Record<string, string> = {
  connection: '/v1/connections',
  segment: '/v1/segments',
  template: '/v1/message-templates',
  tool: '/v1/tools',
  workflow: '/v1/workflows',
}

/** The fields that name something that the project has. */
export const SUGGESTED = [...Object.keys(LISTS), 'event', 'field', 'action', 'to']

const useActions = defineTexts({
  'member.create': ['Adding a member', 'Cadastrar um membro'],
  'member.update': ['Changing a member', 'Alterar um membro'],
  'member.delete': ['Deleting a member', 'Excluir um membro'],
})

export function SuggestField(props: ControlProps) {
  const { path, schema, value, onChange } = props
  const [id, actionName] = [useNodeId(), useActions()]
  const isToStaff = useDraft((draft) => draft.document.nodes[id]?.type === 'send_notification')
  const ofMember = useVariables().filter(
    (variable) => variable.value.startsWith('member.') && !variable.value.includes('|'),
  )
  const known: Record<string, Suggestion[]> = {
    [path]: [...useNamed(LISTS[path] ?? null), ...(schema.examples ?? []).map((value) => ({ value, label: value }))],
    event: useEvents(),
    field: useMemberFields(),
    action: (['member.create', 'member.update', 'member.delete'] as const).map((value) => ({
      value,
      label: actionName(value),
    })),
    to: [
      ...useStaff(path === 'to' && isToStaff),
      ...ofMember.map(({ value, group, label }) => ({ value: `{{ ${value} }}`, label: `${group}: ${label}` })),
    ],
  }
  if (path === 'to' && !isToStaff) return <TextField {...props} />
  return (
    <SuggestInput
      {...captionOf(props)}
      suggestions={known[path] ?? []}
      value={textOf(value)}
      onChange={(chosen) => onChange(orNothing(chosen))}
    />
  )
}
