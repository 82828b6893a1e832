/** What the project already has, for the fields that name something. */

import { useQuery } from '@tanstack/react-query'
import { api } from '@/api/client'
import { textOf, writeJson, type JsonObject } from '@/api/json'
import type { Query } from '@/api/operations'
import { useProject } from '@/api/project'
import { useAll, useGet } from '@/api/queries'
import { useCan } from '@/api/session'
import { useCommon } from '@/i18n/common'
import { useLocale } from '@/i18n/locale'
import { getIn, namesIn, type WorkflowDocument } from '@/workflow/document'
import { BUILT_IN_EVENTS, eventName } from '@/workflow/names'
import { useNames } from '@/workflow/useNames'
import { useWorkflows } from '../calls'
import { useRecordChanges } from './records'

export interface Suggestion {
  value: string
  label: string
  /** Tells apart two that have one label. */
  hint?: string
}

export const LASTING = { staleTime: 60_000 }

/** Reads one page of a long list, which is enough to see which names are in use. */
function useSample<A extends '/v1/members' | '/v1/events'>(path: A) {
  const queryFn = () => api.page(path, { query: { limit: 200 } as Query<'get', A> })
  return useQuery({ queryKey: [path, 'sample'], queryFn, ...LASTING }).data?.data ?? []
}

export const useSampleMembers = () => useSample('/v1/members')

export function useMemberFields(): Suggestion[] {
  const [{ member }, { fieldLabels }] = [useNames(), useProject()]
  const known = useGet('/v1/member-fields', undefined, LASTING).data ?? []
  const fields = new Set(['name', 'email', 'phone', ...known, ...Object.keys(fieldLabels ?? {}), 'id'])
  fields.delete('optedOut')
  return [...fields].map((value) => ({ value, label: member.field(value) }))
}

/** Those that it waits for, leaves on, asks about or aims at, and those that it starts on or publishes. */
export function eventsIn(document: WorkflowDocument): string[] {
  const asked = [...writeJson(document.nodes).matchAll(/happened\(\s*'([^']+)'/g)].map(([, name]) => name as string)
  const named = Object.values(document.nodes).map((node) => textOf(node.event))
  const goal = textOf(getIn(document.goal, ['event']))
  return [...new Set([...asked, ...namesIn(document.exitOn), goal, ...named])].filter(
    (name) => name && !name.includes('{'),
  )
}

export function useEvents(): Suggestion[] {
  const locale = useLocale()
  const published = useSample('/v1/events').map((event) => event.name)
  const used = useWorkflows().data?.flatMap((workflow) => eventsIn(workflow.document)) ?? []
  const names = new Set([...BUILT_IN_EVENTS, ...used, ...published])
  const ofRecords = useRecordChanges('events')
  for (const { value } of ofRecords) names.delete(value)
  return [...[...names].map((value) => ({ value, label: eventName(value, locale) })), ...ofRecords]
}

/** For a control that holds the text that it shows: the label of a value, and the value of a label. */
export function labelling(suggestions: Suggestion[]) {
  return {
    labels: [...new Set(suggestions.map(({ label }) => label))],
    labelFor: (text: string) => suggestions.find(({ value }) => value === text)?.label ?? text,
    valueFor: (text: string) => suggestions.find(({ label }) => label === text)?.value ?? text,
  }
}

export function useStaff(): Suggestion[] {
  const common = useCommon()
  const users = useAll(useCan('admin') ? '/v1/users' : null, undefined, LASTING).data ?? []
  const roles = (['admin', 'editor', 'viewer', 'reception'] as const).map((value) => ({ value, label: common(value) }))
  const groups = [...new Set(users.flatMap((user) => user.groups))].map((value) => ({ value, label: value }))
  return [...roles, ...groups, ...users.map(({ email, name }) => ({ value: email, label: name || email, hint: email }))]
}

export type NamedList =
  | '/v1/collections'
  | '/v1/connections'
  | '/v1/segments'
  | '/v1/message-templates'
  | '/v1/tools'
  | '/v1/topics'
  | '/v1/workflows'

/** Suggests the entries of a list, each known by its `id` or else its `name`. */
export function useNamed(path: NamedList | null): Suggestion[] {
  const entries: JsonObject[] = useAll(path, undefined, LASTING).data ?? []
  return entries.map((entry) => {
    const value = textOf(entry.id ?? entry.name)
    return { value, label: textOf(getIn(entry, ['document', 'name']) ?? entry.name) || value, hint: value }
  })
}
