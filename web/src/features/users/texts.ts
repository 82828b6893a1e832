import { defineTexts } from '@/i18n/texts'

export const useT = defineTexts({
  title: ['Users', 'Usuários'],
  about: ['Who can sign in, and what each may do.', 'Quem pode entrar, e o que cada pessoa pode fazer.'],
  invite: ['Invite someone', 'Convidar alguém'],
  makeInvitation: ['Make the invitation', 'Gerar convite'],
  edit: ['Edit user', 'Editar usuário'],
  email: ['E-mail', 'E-mail'],
  you: ['{{name}} (you)', '{{name}} (você)'],
  pending: ['Invitation pending', 'Convite pendente'],
  role: ['Role', 'Papel'],
  viewer: ['Sees everything, and answers their own tasks.', 'Vê tudo e responde às próprias tarefas.'],
  editor: ['Also changes workflows and members.', 'Também altera fluxos e membros.'],
  admin: ['Also manages users, keys and connections.', 'Também gerencia usuários, chaves e conexões.'],
  groups: ['Groups', 'Grupos'],
  groupsHelp: [
    'A task or a notice can go to a whole group, such as reception. Press Enter after each.',
    'Uma tarefa ou um aviso pode ir para um grupo inteiro, como recepção. Tecle Enter após cada um.',
  ],
  newInvitation: ['New invitation link', 'Novo link de convite'],
  reset: ['Link to reset the password', 'Link para redefinir a senha'],
  sendLink: ['Send this link to {{name}}', 'Envie este link para {{name}}'],
  link: ['Link', 'Link'],
  linkHelp: [
    'Compasso does not send it: copy it now and pass it on. It works once, until {{until}}, and lets whoever opens it choose the password.',
    'O Compasso não o envia: copie agora e repasse. Ele vale uma vez, até {{until}}, e quem o abrir escolhe a senha.',
  ],
  removeWarning: [
    'They are signed out at once, and their API keys stop working.',
    'A pessoa perde o acesso na hora, e as chaves de API dela deixam de funcionar.',
  ],
})
