import { defineTexts } from '@/i18n/texts'

export const useT = defineTexts({
  title: ['Workflows', 'Fluxos'],
  about: ['What happens by itself, and when.', 'O que acontece automaticamente, e quando.'],
  new: ['New workflow', 'Novo fluxo'],
  fromTemplate: ['Start from a template', 'Usar um modelo'],
  import: ['Import', 'Importar'],
  imported: ['Imported, with any schedules paused', 'Importado, com os agendamentos pausados'],
  exists: ['That workflow already exists', 'Esse fluxo já existe'],
  existsHelp: [
    'The file can be saved as its new version. The present one stays among its versions.',
    'O arquivo pode ser salvo como uma nova versão dele. A atual continua no histórico de versões.',
  ],
  replace: ['Save as a new version', 'Salvar como nova versão'],
  importFailed: ['{{name}} could not be imported', 'Não foi possível importar {{name}}'],
  empty: ['No workflows yet', 'Nenhum fluxo ainda'],
  emptyHelp: [
    'A workflow welcomes a visitor, reminds someone of an appointment or tells the team, all by itself.',
    'Um fluxo dá boas-vindas a um visitante, lembra alguém de um compromisso ou avisa a equipe, tudo sozinho.',
  ],
  search: ['Search the workflows', 'Buscar fluxos'],
  byHand: ['Started by hand', 'Iniciado manualmente'],
  runs: ['{{count, number}} runs', '{{count, number}} execuções'],
  runs_one: ['1 run', '1 execução'],
  saved: ['Saved {{when}}', 'Salvo {{when}}'],
  isOn: ['{{name}} is on', '{{name}} ligado'],
  settings: ['Settings', 'Configurações'],
  duplicate: ['Duplicate', 'Duplicar'],
  copyOf: ['{{name}} (copy)', '{{name}} (cópia)'],
  export: ['Export', 'Exportar'],
  deleteTitle: ['Delete {{name}}?', 'Excluir {{name}}?'],
  deleteHelp: [
    'Its versions and the history of its runs go with it. This cannot be undone.',
    'As versões e o histórico de execuções também são apagados. Não dá para desfazer.',
  ],
  templates: ['Templates', 'Modelos'],
  useTemplate: ['Use this template', 'Usar este modelo'],
})
