import { IconBrandTelegram, IconBrandWhatsapp, IconMail, IconMessage } from '@tabler/icons-react'
import type { Member } from '@/api/types'

export const CHANNELS = {
  email: { label: 'E-mail', icon: IconMail, color: 'indigo' },
  whatsapp: { label: 'WhatsApp', icon: IconBrandWhatsapp, color: 'green' },
  sms: { label: 'SMS', icon: IconMessage, color: 'orange' },
  telegram: { label: 'Telegram', icon: IconBrandTelegram, color: 'cyan' },
}

export type Channel = keyof typeof CHANNELS

export function optOutsOf(member: Partial<Member>): Channel[] {
  return (member.optedOut ?? []) as Channel[]
}
