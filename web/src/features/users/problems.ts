import type { Wording } from '@/i18n/problems'

export default [
  [/^there is already a user (.+)$/, 'já existe um usuário com o e-mail $1'],
  [/^(.+) is the last administrator.*$/, 'só $1 administra o projeto; antes, torne outra pessoa administradora'],
  [/^(.+) is a role, so it cannot be a group$/, '$1 é um papel, então não pode ser um grupo'],
  [/^(.+) cannot be a group, since.*$/, '$1 não pode ser um grupo: tire "@", vírgula e ponto e vírgula'],
] satisfies Wording[]
