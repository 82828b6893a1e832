import { expect, test } from 'vitest'
import type { NodeType } from './catalogue'
import type { WorkflowNode } from './document'
import { namesOf } from './names'
import { questionsIn, summarize } from './summary'

const fields = [
  { name: 'startsAt', label: 'Data' },
  { name: 'status', label: 'Situação', optionLabels: { cancelled: 'Cancelada' } },
]
const names = namesOf('pt-BR', { type: 'Tipo' }, [{ id: 'appointments', name: 'Consultas', fields }])
const schema = { properties: { when: { format: 'condition' } }, required: ['collection', 'set'] }
const questions = questionsIn({ nodes: { form: { type: 'form_trigger', fields: [{ name: 'place', label: 'Onde' }] } } })

test.each<[WorkflowNode, string]>([
  [{ type: 'date_trigger', collection: 'appointments', field: 'startsAt', offset: '-1d' }, 'Data · 1 dia antes'],
  [{ type: 'update_record', collection: 'appointments', set: { status: 'cancelled' } }, 'Consultas · Situação'],
  [{ type: 'send_notification', text: '{{ member.name }}, {{ record.startsAt | time }}' }, '{Nome}, {Data}'],
  [{ type: 'send_notification', text: '{{ steps.feed.items }} {{ loop.current }}' }, '{Itens} {Item atual}'],
  [{ type: 'send_notification', text: '{{ place }}, {{ steps.form.place }}' }, '{Onde}, {Onde}'],
  [{ type: 'event_trigger', when: 'steps.feed.count > 0' }, 'Quantidade é maior que 0'],
  [{ type: 'send_notification', text: '{{ trigger.body.items }} {{ trigger.data }}' }, '{items} {data}'],
  [
    {
      type: 'event_trigger',
      event: 'attendance.marked',
      when: "member.type == 'visitor' or member.type == 'visitante'",
    },
    'Presença marcada · Tipo é Visitante',
  ],
  [
    { type: 'event_trigger', event: 'orders.updated', when: "trigger.data.status == 'cancelled'" },
    'orders.updated · status é cancelled',
  ],
  [
    {
      type: 'event_trigger',
      event: 'appointments.updated',
      when: "trigger.data.changed.startsAt or record.status == 'cancelled'",
    },
    'Consultas: registro alterado · Data mudou ou Situação é Cancelada',
  ],
])("a card speaks in the project's own words: %j", (node, summary) => {
  expect(summarize({ type: node.type, schema } as unknown as NodeType, node, names, questions)).toBe(summary)
})
