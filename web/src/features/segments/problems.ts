import type { Wording } from '@/i18n/problems'

export default [
  [/^there is no segment (.+)$/, 'o segmento $1 não existe'],
  [/^.+ more conditions than the limit of (\d+)$/, 'o segmento passa do limite de $1 condições'],
  [/^groups are nested deeper than the limit of (\d+)$/, 'os grupos passam do limite de $1 níveis'],
  [/^expected a list of 1 to (\d+) values$/, 'informe de 1 a $1 valores'],
  [/^must have 1 to 1,000 characters; is_empty.*$/, 'deve ter de 1 a 1.000 caracteres'],
  [/^.+ is not a day; write.*$/, 'informe uma data válida'],
] satisfies Wording[]
