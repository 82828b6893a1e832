import { useGet } from '@/api/queries'
import type { Member } from '@/api/types'
import { defineTexts } from '@/i18n/texts'
import { useSettings } from '../project/settings'

export const useBuiltIn = defineTexts({
  name: ['Name', 'Nome'],
  email: ['E-mail', 'E-mail'],
  phone: ['Phone', 'Telefone'],
  telegram: ['Telegram', 'Telegram'],
  timezone: ['Time zone', 'Fuso horário'],
  optedOut: ['Does not want messages by', 'Não quer receber por'],
  id: ['Id', 'Código'],
})

export const BUILT_IN = ['name', 'email', 'phone', 'telegram', 'timezone', 'optedOut', 'id']

export function useFieldLabel() {
  const builtIn = useBuiltIn()
  return (field: string) => (useBuiltIn.has(field) ? builtIn(field) : field)
}

/** The project's own: those that a member has had, and those whose type is declared. */
export function useOwnFields(): string[] {
  const [known, { fieldTypes }] = [useGet<string[]>('/v1/member-fields').data ?? [], useSettings()]
  return [...new Set([...known, ...Object.keys(fieldTypes)])].filter((field) => !BUILT_IN.includes(field))
}

/** The built-in ones and the project's own, as a select takes them. */
export function useFieldOptions() {
  const label = useFieldLabel()
  return [...BUILT_IN, ...useOwnFields()].map((value) => ({ value, label: label(value) }))
}

export function nameOf({ id, name, email, phone }: Member): string {
  return name || email || phone || id
}

export function contactsOf({ email, phone }: Member): string {
  return [email, phone && spaced(phone)].filter(Boolean).join(' · ')
}

/** A Brazilian number as people write it; any other as it is. */
export function spaced(phone: string): string {
  return phone.replace(/^\+55(\d\d)(\d{4,5})(\d{4})$/, '+55 $1 $2-$3')
}
