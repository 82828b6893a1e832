/** Gives people's names for the events, actions and fields of Compasso and of a project. Any other is shown as it is. */

import type { Json } from '@/api/json'
import type { Locale } from '@/i18n/locale'
import { defineTexts, msg, say, type Translatable } from '@/i18n/texts'
import { useKeyNames } from './keyNames'

const EVENTS: Record<string, Translatable> = {
  'member.created': msg('Member added'),
  'member.updated': msg('Member changed'),
  'member.merged': msg('Members merged'),
  'member.deleted': msg('Member deleted'),
  'message.received': msg('Message received'),
  'message.unhandled': msg('Message that nothing was waiting for'),
  'message.failed': msg('Message not delivered'),
  'attendance.marked': msg('Attendance ticked'),
  'approval.decided': msg('Approval decided'),
}

const ACTIONS: Record<string, Translatable> = {
  'member.create': msg('Adding a member'),
  'member.update': msg('Changing a member'),
  'member.delete': msg('Deleting a member'),
}

const FIELDS: Record<string, Translatable> = {
  name: msg('Name'),
  email: msg('E-mail'),
  phone: msg('Phone'),
  telegram: msg('Telegram'),
  timezone: msg('Time zone'),
  optedOut: msg('Does not want messages by'),
  id: msg('Id', 'names: id'),
}

/** Compasso alone writes these, so they can be asked about and never filled in. */
const DERIVED: Record<string, Translatable> = { emailBounce: msg('E-mail bounced') }

export const DERIVED_FIELDS = Object.keys(DERIVED)
export const BUILT_IN_EVENTS = Object.keys(EVENTS)
export const BUILT_IN_ACTIONS = Object.keys(ACTIONS)
export const BUILT_IN_FIELDS = Object.keys(FIELDS)

const namer = (known: Record<string, Translatable>) => (name: string, locale: Locale) =>
  Object.hasOwn(known, name) ? say(known[name] as Translatable, locale) : name

export const eventName = namer(EVENTS)
export const actionName = namer(ACTIONS)
/** Returns what people call a member's field. */
export const fieldName = namer({ ...FIELDS, ...DERIVED })

const VISITOR = msg('Visitor', 'type of member')

const changes = defineTexts({
  created: '{collection}: record added',
  updated: '{collection}: record changed',
  deleted: '{collection}: record deleted',
  create: '{collection}: adding a record',
  update: '{collection}: changing a record',
  delete: '{collection}: deleting a record',
})

interface Labelled {
  id: string
  name?: string | null
  fields: { name: Json; label?: string | null; optionLabels?: Record<string, string> | null }[]
}

/** This names the fields of members, or of records, and the values that they hold. */
export interface FieldNames {
  field: (name: string) => string
  value: (field: string, value: string) => string
}

const AS_THEY_ARE: FieldNames = { field: (name) => name, value: (_, value) => value }

const lookUp = (labels: Record<string, string> | null | undefined, name: string) =>
  labels && Object.hasOwn(labels, name) ? labels[name] : undefined

export type Names = ReturnType<typeof namesOf>

export function namesOf(locale: Locale, fieldLabels: Record<string, string> = {}, collections: Labelled[] = []) {
  const find = (id: string) => collections.find((one) => one.id === id)
  const collection = (id: string) => find(id)?.name || id
  const member: FieldNames = {
    field: (name) => lookUp(fieldLabels, name) ?? fieldName(name, locale),
    value: (field, value) => (field === 'type' && value === 'visitor' ? say(VISITOR, locale) : value),
  }
  /** With no collection to go by, a name is used only if all the collections that have the field agree on it. */
  function record(id = ''): FieldNames {
    const fields = collections.filter((one) => !id || one.id === id).flatMap((one) => one.fields)
    function agreed(name: string, label: (field: Labelled['fields'][number]) => string | null | undefined) {
      const labels = new Set(fields.filter((field) => field.name === name).map(label))
      return labels.size === 1 ? [...labels][0] : undefined
    }
    return {
      field: (name) => agreed(name, (field) => field.label) || name,
      value: (name, value) => agreed(name, (field) => lookUp(field.optionLabels, value)) ?? value,
    }
  }
  /** Names the event or the action of a change of a record. */
  function change(name: string): string | undefined {
    const [, id = '', what = ''] = /^(.+)\.(\w+)$/.exec(name) ?? []
    return find(id) && changes.has(what) ? changes.in(locale)(what, { collection: collection(id) }) : undefined
  }
  /** Names the parts of an output. `data` stays as it is, since in Portuguese that names a date. */
  const output: FieldNames = {
    ...AS_THEY_ARE,
    field: (key) => (useKeyNames.has(key) && key !== 'data' ? useKeyNames.in(locale)(key) : key),
  }
  /** Tells whose field a path such as `record.status` ends in. `event` is the one that `trigger` holds, if known. */
  function at(path: string, event = ''): FieldNames {
    if (/^member\b/.test(path)) return member
    if (/^record\b/.test(path)) return record()
    if (/^(now$|(trigger|loop|steps\.\w+)(\.error)?\.\w+( |$))/.test(path)) return output
    if (!path.startsWith('trigger.data')) return AS_THEY_ARE
    if (event.startsWith('message.')) return output
    return event.startsWith('member.') ? member : change(event) ? record(event.replace(/\.\w+$/, '')) : AS_THEY_ARE
  }
  const event = (name: string) => change(name) ?? eventName(name, locale)
  const action = (name: string) => change(name) ?? actionName(name, locale)
  return { locale, collection, member, record, at, event, action }
}
