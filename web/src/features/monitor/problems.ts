import type { Wording } from '@/i18n/problems'

export default [
  [/^there is no run (.+)$/, 'a execução $1 não existe; o histórico dela pode ter sido apagado'],
  [/^run (\d+) has already ended as .*$/, 'a execução $1 já terminou'],
  [/^run (\d+) was ended for good.*$/, 'a execução $1 foi encerrada de vez e não pode ser repetida'],
  [/^run (\d+) is \w+; only a run that failed.*$/, 'a execução $1 não está mais com falha'],
  [/^step \d+ is \w+; only an uncertain step.*$/, 'esta etapa já foi resolvida'],
  [/^step \d+ is not in a wait that can be ended$/, 'esta etapa não está em uma espera que possa ser encerrada'],
] satisfies Wording[]
