import { defineTexts } from '@/i18n/texts'

export const useT = defineTexts({
  title: ['API keys', 'Chaves de API'],
  about: ['How other programs get into this project.', 'Como outros programas acessam este projeto.'],
  empty: ['No keys yet', 'Ainda não há chaves'],
  emptyHelp: [
    'Make one for each program that talks to Compasso, such as your site or your chatbot.',
    'Crie uma para cada programa que conversa com o Compasso, como o seu site ou o seu chatbot.',
  ],
  new: ['New key', 'Nova chave'],
  nameHelp: ['The program that will use it.', 'O programa que vai usá-la.'],
  viewer: ['Only reads.', 'Só consulta.'],
  editor: [
    'Also sends events, calls tools, and changes members and workflows.',
    'Também envia eventos, chama ferramentas e altera membros e fluxos.',
  ],
  admin: ['May do anything, such as make other keys.', 'Pode tudo, inclusive criar outras chaves.'],
  user: ['Speaks for', 'Age em nome de'],
  userHelp: [
    "Only if it must answer someone's tasks. It then never has more than their role.",
    'Só se precisar responder às tarefas de alguém. Nesse caso, nunca pode mais do que essa pessoa.',
  ],
  nobody: ['Nobody', 'Ninguém'],
  unnamed: ['Key {{id}}', 'Chave {{id}}'],
  made: ['Made on {{date}}', 'Criada em {{date}}'],
  ready: ['Your key is ready', 'A sua chave está pronta'],
  key: ['Key', 'Chave'],
  once: [
    'Copy it now and keep it as you would a password: it will not be shown again.',
    'Copie agora e guarde como uma senha: ela não será mostrada de novo.',
  ],
  revoke: ['Revoke', 'Revogar'],
  revokeWarning: [
    'Any program that uses it loses access at once.',
    'Qualquer programa que use esta chave perde o acesso na hora.',
  ],
})
