import type { Json } from '@/api/json'

export type Content = {
  subject?: string
  text?: string
  html?: string
  media?: { url?: string; type?: string; filename?: string }
  whatsappTemplate?: { name?: string; language?: string; parameters?: Json }
}

export type Template = Content & { id: string; name?: string }

/** Without the parts that were emptied. */
export function contentOf({ subject, text, html, media, whatsappTemplate }: Content): Content {
  const { name, language, parameters } = whatsappTemplate ?? {}
  return {
    subject,
    text,
    html,
    media: media?.url ? media : undefined,
    whatsappTemplate: (name ?? language ?? parameters) ? whatsappTemplate : undefined,
  }
}
