import type { JsonObject } from '@/api/json'
import { useSession } from '@/api/session'
import type { Role } from '@/api/types'
import { useCommon } from '@/i18n/common'
import { useLocale } from '@/i18n/locale'

export interface Field {
  name: string
  type?: 'text' | 'long_text' | 'number' | 'boolean' | 'date' | 'email' | 'phone' | 'choice'
  label?: string | null
  required?: boolean
  options?: (string | number | bigint)[] | null
}

export interface Answer {
  by: string
  assignee: string
  onBehalf: boolean
  at: string
  decision: 'approve' | 'reject' | null
  values: JsonObject | null
  comment: string | null
}

export interface Task {
  id: string
  runId: string
  workflowId: string
  type: 'manual' | 'approval'
  subject: string | null
  title: string
  details: string | null
  fields: Field[]
  assignees: string[]
  rule: 'any' | 'all'
  status: 'open' | 'done' | 'cancelled'
  reason: 'timeout' | 'run_ended' | null
  waitingFor: string[]
  answers: Answer[]
  createdAt: string
  dueAt: string | null
}

/** Whether one of these e-mails, roles and groups is the user's. */
export function useIsAmong() {
  const { user, role } = useSession()
  const own = [role, user?.email, ...(user?.groups ?? []).map(addressOf)]
  return (addresses: string[]) => addresses.some((address) => own.includes(address))
}

function addressOf(group: string): string {
  return group.normalize('NFC').toLowerCase().split(/\s+/).join(' ')
}

/** Addresses as a phrase, with each role by its name. */
export function useWho() {
  const [common, list] = [useCommon(), new Intl.ListFormat(useLocale())]
  const isRole = (address: string): address is Role => ['admin', 'editor', 'viewer'].includes(address)
  return (...addresses: string[]) => list.format(addresses.map((one) => (isRole(one) ? common(one) : one)))
}
