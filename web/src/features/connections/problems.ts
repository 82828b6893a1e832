import type { Wording } from '@/i18n/problems'

export default [
  [/^there is no connection ('[^']*')$/, 'a conexão $1 não existe'],
  [/^.+ has changed, so send this secret again.*$/, 'o endereço ou a segurança mudou; por proteção, digite de novo'],
  [/^must start with http:\/\/ or https:\/\/ and.*$/, 'deve começar com http:// ou https://'],
  [/^must have no user, password or query.*$/, 'não pode ter usuário, senha nem "?"; use os cabeçalhos'],
  [/^expected one e-mail address.*$/, 'informe um e-mail, como secretaria@example.org'],
  [/^expected the provider's secret.*$/, 'informe o segredo do provedor, que começa com whsec_'],
  [/^a timestamp that is not signed.*$/, 'inclua {timestamp} em "O que é assinado"'],
  [/^String should match pattern.*$/, 'o formato não confere; veja a dica deste campo'],
  [/^.+ is not a rate; write.*$/, 'cada limite precisa de um número maior que zero'],
  [/^.+ is not a range of hours.*$/, 'informe dois horários diferentes'],
  [/^that address has opted out of (\w+)$/, 'esse contato pediu para não receber por $1'],
  [/^.+ is not (one|a whole) phone number.*$/, 'informe um único telefone, com DDD'],
  [/^the secret key does not open the connection.*$/, 'a chave do servidor mudou; exclua esta conexão e crie de novo'],
] satisfies Wording[]
