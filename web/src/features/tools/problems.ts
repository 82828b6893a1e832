import type { Wording } from '@/i18n/problems'

export default [
  [/^there is no tool (.+)$/, 'a ferramenta $1 não existe'],
  [/^(.+) is a required property$/, 'falta preencher $1'],
  [/^(.+) is not of type 'integer'$/, '$1 não é um número inteiro'],
  [/^(.+) is not a 'date'$/, '$1 não é uma data'],
] satisfies Wording[]
