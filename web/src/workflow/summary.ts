import { isObject, textOf, type Json } from '@/api/json'
import { formatDuration, readDuration } from '@/i18n/durations'
import type { Locale } from '@/i18n/locale'
import type { NodeType, Schema } from './catalogue'
import { describeCondition } from './conditions'
import type { WorkflowNode } from './document'
import { eventName } from './events'

/** A variable, and the last part of its path. */
const VARIABLE = /\{\{\s*(?:\w+\.)*(\w+)\s*(?:\|[^}]*)?\}\}/g

const TELLING: Record<string, string[]> = {
  send_message: ['channel', 'subject', 'text', 'template'],
  event_trigger: ['event', 'when'],
  send_notification: ['text'],
  http_request: ['method', 'url'],
  wait_event: ['event', 'timeout'],
  form_trigger: ['title'],
  manual: ['title'],
  approval: ['title'],
  end: ['status'],
}

/** One line on what this node does, from its most telling fields: by default, the required ones. */
export function summarize(type: NodeType, node: WorkflowNode, locale: Locale): string {
  const fields = (TELLING[type.type] ?? type.schema.required ?? []).map((name) =>
    describe(name, type.schema.properties?.[name] ?? {}, node[name], locale),
  )
  return fields.filter(Boolean).slice(0, 2).join(' · ')
}

function describe(name: string, schema: Schema, value: Json | undefined, locale: Locale): string {
  if (Array.isArray(value) || schema.format === 'port') return ''
  if (isObject(value)) return Object.keys(value).join(', ')
  const [text, seconds] = [textOf(value), readDuration(value)]
  if (schema.format === 'duration' && seconds !== null) return formatDuration(seconds, locale)
  if (schema.format === 'condition') return describeCondition(text, locale)
  return name === 'event' ? eventName(text, locale) : (schema['x-labels']?.[text] ?? text.replace(VARIABLE, '{$1}'))
}
