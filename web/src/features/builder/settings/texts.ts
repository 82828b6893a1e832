import { defineTexts } from '@/i18n/texts'

export const useT = defineTexts({
  new: ['New workflow', 'Novo fluxo'],
  settings: ['Workflow settings', 'Configurações do fluxo'],
  nameExample: ['Welcome a visitor', 'Boas-vindas a visitantes'],
  advanced: ['Advanced options', 'Opções avançadas'],
  id: ['Id', 'Identificador'],
  idHelp: ['For the API and files. It cannot change later.', 'Usado na API e em arquivos. Não muda depois.'],
  timeout: ['Timeout settings', 'Configurações de timeout'],
  timeoutHelp: [
    'A run is aborted this long after it starts, waits included. At most 180 days.',
    'A execução é abortada após esse tempo, contando as esperas. No máximo 180 dias.',
  ],
  noLimit: ['No limit', 'Sem limite'],
  mode: ['Mode', 'Modo de execução'],
  async: ['Asynchronous', 'Assíncrono'],
  asyncHelp: ['Runs in the background, and can wait for days.', 'Roda em segundo plano e pode esperar por dias.'],
  sync: ['Synchronous', 'Síncrono'],
  syncHelp: [
    'Answers its caller at once, so it cannot wait.',
    'Responde na hora a quem chamou, então não pode esperar.',
  ],
  reentry: ['Who can enter', 'Regra de entrada'],
  reentryHelp: ['When the same person sets it off again.', 'Quando a mesma pessoa dispara o fluxo de novo.'],
  always: ['Every time', 'Entra sempre'],
  when_finished: ['Only if their last run has ended', 'Entra só se a execução anterior terminou'],
  restart: ['Start again, cancelling their run', 'Recomeça, cancelando a execução anterior'],
  once: ['Only once', 'Entra uma única vez'],
  exitOn: ['Leave on', 'Regra de saída'],
  exitOnHelp: [
    'Any of these events ends the run of the person.',
    'Qualquer um destes eventos encerra a execução da pessoa.',
  ],
  exitOnExample: ['Type an event and press Enter', 'Digite um evento e pressione Enter'],
  deleteHistory: ['Delete the history of runs that end as', 'Excluir o histórico das execuções com status'],
  keepFor: ['Delete it after', 'Excluir depois de'],
  atOnce: ['At once', 'Na hora'],

  concurrency: ['Most sends at once', 'Máximo de envios simultâneos'],
})
