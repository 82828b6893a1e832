import type { Wording } from '@/i18n/problems'

export default [
  [/^there is already a member (.+)$/, 'já existe um membro com o código $1'],
  [/^no run was started: the trigger is paused.*$/, 'nada foi iniciado: o gatilho ou o fluxo está desativado'],
  [
    /^no run was started: it has entered before.*$/,
    'nada foi iniciado: cada pessoa só pode entrar uma vez neste fluxo',
  ],
  [/^no run was started: run \d+ has not finished$/, 'nada foi iniciado: a pessoa ainda está neste fluxo'],
  [/^no run was started: this does not hold: (.+)$/s, 'nada foi iniciado: a condição não foi atendida ($1)'],
  [/^no run was started: (.+)$/, 'nada foi iniciado: $1'],
] satisfies Wording[]
