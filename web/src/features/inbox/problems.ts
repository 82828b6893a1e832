import type { Wording } from '@/i18n/problems'

export default [
  [/^there is no task (.+)$/, 'a tarefa $1 não existe; ela pode ter sido apagada com o histórico da execução'],
  [/^task \d+ is for (.+); only they.*$/, 'esta tarefa é de $1; só essas pessoas ou um administrador podem responder'],
  [/^the caller has already answered, and the task waits for (.+)$/, 'você já respondeu, e a tarefa aguarda $1'],
  [/^(\S+) has already answered$/, '$1 já respondeu'],
  [/^task \d+ .*$/, 'esta tarefa já foi encerrada'],
] satisfies Wording[]
