import type { Wording } from '@/i18n/problems'

export default [
  [/^the e-mail or the password is wrong$/, 'o e-mail ou a senha estão errados'],
  [/^too many wrong passwords; try again in (\d+) min$/, 'muitas senhas erradas; tente de novo em $1 min'],
  [/^this link has been used or has expired.*$/, 'este link já foi usado ou expirou; peça um novo'],
  [/^the project has been set up already$/, 'o projeto já foi configurado'],
  [/^a password needs at least (\d+) characters$/, 'a senha precisa de pelo menos $1 caracteres'],
  [/^a password has at most .*$/, 'a senha pode ter no máximo 1.000 caracteres'],
  [/^it is not the current password$/, 'esta não é a senha atual'],
  [/^the password has just been changed$/, 'a senha acabou de ser alterada'],
  [/^expected an e-mail address.*$/, 'informe um e-mail, como ana@example.org'],
] satisfies Wording[]
