import { defineTexts } from '@/i18n/texts'

export const useT = defineTexts({
  title: ['Apps', 'Aplicativos'],
  about: [
    'A workflow as a page: people fill it in and see their own result.',
    'Um fluxo em forma de página: a pessoa preenche e vê o próprio resultado.',
  ],
  empty: ['Nothing is published yet', 'Nada publicado ainda'],
  emptyHelp: [
    'Publish a workflow to give it an address, for the team or for anyone.',
    'Publique um fluxo para dar a ele um endereço, para a equipe ou para qualquer pessoa.',
  ],
  new: ['Publish a workflow', 'Publicar um fluxo'],
  publish: ['Publish', 'Publicar'],
  published: ['Published', 'Publicado'],
  change: ['Change {{name}}', 'Alterar {{name}}'],
  withdraw: ['Withdraw', 'Retirar do ar'],
  withdrawOne: ['Withdraw {{name}}', 'Retirar {{name}} do ar'],
  withdrawHelp: [
    'Its address stops working, and so do the links to its results. Runs under way go on.',
    'O endereço deixa de funcionar, assim como os links dos resultados. As execuções em andamento continuam.',
  ],
  runs: ['{{workflow}}, version {{version}}', '{{workflow}}, versão {{version}}'],
  address: ['Address of {{name}}', 'Endereço de {{name}}'],
  public: ['Public', 'Público'],
  users: ['Team only', 'Só a equipe'],
  workflow: ['Workflow', 'Fluxo'],
  version: ['Version', 'Versão'],
  versionHelp: ['Later edits do not change the app.', 'Edições futuras não alteram o aplicativo.'],
  current: ['{{version}} (current)', '{{version}} (atual)'],
  slug: ['End of the address', 'Final do endereço'],
  slugTaken: ['Another app has this address', 'Outro aplicativo já usa este endereço'],
  heading: ['Title', 'Título'],
  inputs: ['Questions', 'Perguntas'],
  inputsHelp: [
    'Only those that are ticked are asked. They come from the workflow’s forms and buttons.',
    'Só as marcadas são feitas. Elas vêm dos formulários e botões do fluxo.',
  ],
  noInputs: [
    'This version asks nothing. To ask, give the workflow a button with questions.',
    'Esta versão não pergunta nada. Para perguntar, inclua no fluxo um botão com perguntas.',
  ],
  isPublic: ['Anyone may use it, without signing in', 'Qualquer pessoa pode usar, sem login'],
  rateLimit: ['Limit of uses', 'Limite de usos'],
  rateLimitHelp: ['Such as 60/1m or 500/1d.', 'Como 60/1m ou 500/1d.'],
})
