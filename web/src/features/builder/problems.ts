import type { Wording } from '@/i18n/problems'

export default [
  // Saving.
  [/^the workflow (.+) is at version \d+, not 0;.*$/, 'já existe um fluxo com o identificador $1'],
  [
    /^the workflow .+ someone else has saved it$/,
    'outra pessoa salvou este fluxo; recarregue a página e tente de novo',
  ],
  [/^the workflow .+ has unfinished runs.*$/, 'o fluxo tem execuções em andamento; cancele-as antes de excluir'],
  [/^the document's id is .+ saved as (.+)$/, 'o identificador não pode mudar; use $1'],
  [/^line (\d+), column (\d+): (.*)$/, 'linha $1, coluna $2: $3'],
  // The graph.
  [/^a cycle: (.+)\. To repeat.*$/, 'as ligações formam um círculo ($1); para repetir algo, use "Para cada"'],
  [/^unknown node ('[^']*').*$/, 'a etapa $1 não existe'],
  [/^unknown type ('[^']*').*$/, 'não existe etapa do tipo $1'],
  [/^.+ is a trigger, and nothing can lead into a trigger$/, 'nenhuma etapa pode levar a um gatilho'],
  [/^a trigger comes before any step.*$/, 'o gatilho vem antes de tudo, então não pode usar dados de uma etapa'],
  [
    /^(.+) is in the body of the loop .+ nothing outside.*$/,
    '$1 fica dentro de um "Para cada"; nada de fora pode levar a ela',
  ],
  [
    /^(.+) is in the body of the loop .+ 'collect'$/,
    '$1 fica dentro de um "Para cada"; para usar fora dele, use "Coletar"',
  ],
  [/^no trigger leads to it.*$/, 'nenhum gatilho leva a esta etapa; ligue-a a uma etapa anterior'],
  [/^it is linked to nothing.*$/, 'não está ligado a nada, então executa também os ramos dos outros gatilhos'],
  [
    /^'then' and 'else' lead to the same place.*$/,
    '"verdadeiro" e "falso" levam ao mesmo lugar, então nada é decidido',
  ],
  [/^name the node that each pass starts with$/, 'ligue "cada item" à primeira etapa que se repete'],
  [/^there is no 'timeout', so this is never taken$/, 'não há prazo, então "prazo esgotado" nunca acontece'],
  [
    /^a sync workflow cannot (hold|wait).*$/,
    'um fluxo síncrono não pode esperar nem ser agendado; mude o modo ou a etapa',
  ],
  [/^the before_trigger .+ must be sync$/, 'com o gatilho "Antes de uma ação", o modo precisa ser síncrono'],
  [/^there is no workflow (.+) yet$/, 'o fluxo $1 ainda não existe'],
  // Fields.
  [/^there is no connection for (\w+);.*$/, 'ainda não há uma conexão de $1, então nada será enviado'],
  [/^say which connection for (\w+) to use: (.+)$/, 'escolha qual conexão de $1 usar: $2'],
  [/^there is no connection ('[^']*') for (\w+)$/, 'não existe a conexão $1 para $2'],
  [/^an e-mail with no subject.*$/, 'um e-mail sem assunto costuma cair no spam'],
  [/^it is not sent by (\w+)$/, 'este campo não é enviado por $1'],
  [/^give only one of 'json', 'form' and 'body'$/, 'use só um corpo: JSON, formulário ou texto'],
  [/^give only one of 'member', 'email' and 'phone'$/, 'preencha só um: código, e-mail ou telefone'],
  [/^give one of 'channel' and 'url'$/, 'preencha o canal ou o endereço de um espelho'],
  [/^there is a body but no method.*$/, 'há um corpo, mas o método é GET; escolha POST ou outro'],
  [/^.+ must start with http:\/\/ or https:\/\/$/, 'o endereço deve começar com http:// ou https://'],
  [/^expected a list, or a template that gives one.*$/, 'use uma lista, ou uma variável que contenha uma'],
  [/^(.+) is a reserved name.*$/, '$1 é um nome reservado; escolha outro'],
  [/^a template could not read (.+); use letters.*$/, 'em $1, use só letras sem acento, números e "_"'],
  [/^a choice needs its 'options'$/, 'preencha as opções'],
  [/^only a choice has 'options'.*$/, 'apague as opções, que só valem para uma lista de opções'],
  [/^(\d+) fields are named (.+)$/, '$1 perguntas usam a variável $2'],
  [/^must have 1 to (\d+) characters$/, 'deve ter de 1 a $1 caracteres'],
  [
    /^(.+) (is not a duration|needs a unit|has an unknown unit).*$/,
    '$1 não é uma duração; escreva como 15m, 2 horas ou 7 dias',
  ],
  [/^(.+) is not a moment to wait until.*$/, '$1 não é uma data nem um horário; escreva como 10:00 ou domingo às 9h'],
  [/^(.+) (is not a|has no clear) time of day.*$/, '$1 não é um horário; escreva como 09:00'],
  [/^(.+) is not a time zone.*$/, '$1 não é um fuso horário'],
  // Templates and conditions.
  [/^unknown filter ('[^']*'); did you mean (.+)\?$/, 'o filtro $1 não existe; você quis dizer $2?'],
  [/^unknown filter ('[^']*')$/, 'o filtro $1 não existe'],
  [/^(?:line \d+: )?(\}\}|%\}) or a bracket is missing in (.+)$/s, 'falta fechar com $1 em $2'],
  [/^(?:line \d+: )?a quote is not closed in (.+)$/s, 'falta fechar as aspas em $1'],
  [/^(?:line \d+: )?(?:unexpected|expected) .+ in ('\{.+)$/s, 'há um erro de escrita em $1'],
  [
    /^nothing sets the variable '(.+)'; did you mean.*$/,
    'a variável $1 não existe; você quis dizer member.$1 ou trigger.data.$1?',
  ],
  [/^it reads 'loop', but is not in the body of a loop$/, 'usa o item atual, mas não está dentro de um "Para cada"'],
  // Schedules.
  [/^(?:the schedule cannot run: )?add at least one rule.*$/, 'adicione pelo menos uma regra'],
  [/^(?:the schedule cannot run: )?choose at least one weekday.*$/, 'escolha pelo menos um dia da semana'],
  [/^(?:the schedule cannot run: )?a cron rule needs an expression.*$/, 'preencha a expressão cron'],
  [/^.+ must have five fields \(minute.*$/, 'a expressão cron precisa de cinco campos, como 0 9 * * 1-5'],
  [/^.+ never comes: its months have no day (\d+).*$/, 'os meses escolhidos não têm dia $1'],
  [/^.*('[^']*') is not a cron .*$/, 'a expressão cron não aceita $1 nessa posição'],
  [
    /^(?:the schedule cannot run: )?it only matches times that clocks skip.*$/,
    'esse horário é pulado no horário de verão',
  ],
] satisfies Wording[]
