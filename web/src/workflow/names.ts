/** What people call the events, actions and fields that Compasso itself defines. Any other name is shown as it is. */

import { say, type Locale, type Words } from '@/i18n/locale'

const EVENTS: Record<string, Words> = {
  'member.created': ['Member added', 'Membro cadastrado'],
  'member.updated': ['Member changed', 'Membro alterado'],
  'member.deleted': ['Member deleted', 'Membro excluído'],
  'message.received': ['Message received', 'Mensagem recebida'],
  'message.failed': ['Message not delivered', 'Mensagem não entregue'],
  'approval.decided': ['Approval decided', 'Aprovação decidida'],
}

const ACTIONS: Record<string, Words> = {
  'member.create': ['Adding a member', 'Cadastrar um membro'],
  'member.update': ['Changing a member', 'Alterar um membro'],
  'member.delete': ['Deleting a member', 'Excluir um membro'],
}

const FIELDS: Record<string, Words> = {
  name: ['Name', 'Nome'],
  email: ['E-mail', 'E-mail'],
  phone: ['Phone', 'Telefone'],
  telegram: ['Telegram', 'Telegram'],
  timezone: ['Time zone', 'Fuso horário'],
  optedOut: ['Does not want messages by', 'Não quer receber por'],
  id: ['Id', 'Código'],
}

export const BUILT_IN_EVENTS = Object.keys(EVENTS)
export const BUILT_IN_ACTIONS = Object.keys(ACTIONS)
export const BUILT_IN_FIELDS = Object.keys(FIELDS)

const namer = (known: Record<string, Words>) => (name: string, locale: Locale) =>
  Object.hasOwn(known, name) ? say(known[name] as Words, locale) : name

export const eventName = namer(EVENTS)
export const actionName = namer(ACTIONS)
/** Of a member. */
export const fieldName = namer(FIELDS)
