import { isObject, textOf, type Json } from '@/api/json'
import { formatDuration, readDuration } from '@/i18n/durations'
import type { Locale } from '@/i18n/locale'
import { defineTexts } from '@/i18n/texts'
import type { NodeType, Schema } from './catalogue'
import { describeCondition } from './conditions'
import type { WorkflowDocument, WorkflowNode } from './document'
import type { Names } from './names'

/** Matches a variable, and captures the start of its path and the last part. */
const VARIABLE = /\{\{\s*((?:\w+\.)*)(\w+)\s*(?:\|[^}]*)?\}\}/g

const TELLING: Record<string, string[]> = {
  send_message: ['channel', 'subject', 'text', 'template'],
  date_trigger: ['field', 'offset'],
  ask: ['channel', 'text', 'template'],
  event_trigger: ['event', 'when'],
  send_notification: ['text'],
  http_request: ['method', 'url'],
  generate_image: ['prompt'],
  generate_speech: ['text'],
  generate_video: ['prompt'],
  wait_event: ['event', 'timeout'],
  form_trigger: ['title'],
  manual: ['title'],
  approval: ['title'],
  read_sheet: ['sheet'],
  append_sheet_row: ['sheet', 'values'],
  update_sheet_row: ['where', 'values'],
  sync_sheet: ['sheet', 'collection'],
  end: ['status'],
}

const texts = defineTexts({ before: '{duration} before', after: '{duration} after' })

/** Says in one line what a node does, from its most telling fields. By default those are the required ones. */
export function summarize(type: NodeType, node: WorkflowNode, names: Names, questions?: Map<string, string>): string {
  const { locale } = names
  const own = node.collection ? names.record(textOf(node.collection)) : names.member
  const namers: Record<string, (text: string) => string> = {
    event: names.event,
    action: names.action,
    collection: names.collection,
    field: own.field,
    offset: (text) => describeOffset(text, locale),
  }
  function describe(name: string, schema: Schema, value: Json | undefined): string {
    if (Array.isArray(value) && schema.format === 'channels')
      return value.map((channel) => describe(name, schema, channel)).join(' → ')
    if (Array.isArray(value) || schema.format === 'port') return ''
    if (isObject(value))
      return Object.keys(value)
        .map((key) => (name === 'set' ? own.field(key) : key))
        .join(', ')
    const [text, seconds] = [textOf(value), readDuration(value)]
    if (schema.format === 'duration' && seconds !== null) return formatDuration(seconds, locale)
    if (schema.format === 'condition') return describeCondition(text, names, textOf(node.event))
    const brief = (_: string, start: string, last: string) =>
      `{${questions?.get(start + last) || names.at(start + last).field(last)}}`
    return namers[name]?.(text) ?? schema['x-labels']?.[text] ?? text.replace(VARIABLE, brief)
  }
  const fields = (TELLING[type.type] ?? type.schema.required ?? []).map((name) =>
    describe(name, type.schema.properties?.[name] ?? {}, node[name]),
  )
  return fields.filter(Boolean).slice(0, 2).join(' · ')
}

/** Returns the wording of each question of a workflow's forms and tasks, by the paths at which its answer is read. */
export function questionsIn({ nodes }: Pick<WorkflowDocument, 'nodes'>): Map<string, string> {
  return new Map(
    Object.entries(nodes).flatMap(([id, node]) => {
      const starts = [`steps.${id}.`, ...(node.type.endsWith('_trigger') ? ['', 'trigger.'] : [])]
      const questions = [node.fields ?? node.inputs].flat().filter(isObject)
      return questions.flatMap(({ name, label }) =>
        starts.map((start) => [start + textOf(name), textOf(label)] as const),
      )
    }),
  )
}

export function describeOffset(text: string, locale: Locale): string {
  const seconds = readDuration(text.replace(/^[+-]/, ''))
  if (!seconds) return seconds === 0 ? '' : text
  return texts.in(locale)(text.startsWith('-') ? 'before' : 'after', { duration: formatDuration(seconds, locale) })
}
