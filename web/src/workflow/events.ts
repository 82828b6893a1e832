import { defineTexts } from '@/i18n/texts'
import type { Locale } from '@/i18n/locale'

/** The events that Compasso itself publishes. */
export const BUILT_IN_EVENTS = [
  'member.created',
  'member.updated',
  'member.deleted',
  'message.received',
  'message.failed',
  'approval.decided',
] as const

const names = defineTexts<(typeof BUILT_IN_EVENTS)[number]>({
  'member.created': ['Member added', 'Membro cadastrado'],
  'member.updated': ['Member changed', 'Membro alterado'],
  'member.deleted': ['Member deleted', 'Membro excluído'],
  'message.received': ['Message received', 'Mensagem recebida'],
  'message.failed': ['Message not delivered', 'Mensagem não entregue'],
  'approval.decided': ['Approval decided', 'Aprovação decidida'],
})

export function eventName(event: string, locale: Locale): string {
  return names.has(event) ? names.in(locale)(event) : event
}
