import type { Wording } from '@/i18n/problems'

export default [
  [/^there is no message template (.+)$/, 'o modelo de mensagem $1 não existe'],
  [/^a shared template cannot refer to a node.*$/, 'um modelo não pode usar dados de uma etapa; use uma variável'],
] satisfies Wording[]
