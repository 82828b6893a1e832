/** The words for each type of connection. A type or field that has none here shows the server's own, in English. */

import type { Words } from '@/i18n/locale'

export const ABOUT: Record<string, Words> = {
  smtp: ['Gmail, Outlook or any other mail server.', 'Gmail, Outlook ou qualquer outro servidor de e-mail.'],
  whatsapp_cloud: ["Meta's official service.", 'O serviço oficial da Meta.'],
  evolution: ['Your own server, of version 2.', 'O seu próprio servidor, na versão 2.'],
  twilio: ['Text messages to mobiles.', 'Mensagens de texto para celulares.'],
  telegram: ['Writes to those who have started it.', 'Escreve para quem já o iniciou.'],
  http: ['An API or an AI model, with its key.', 'Uma API ou um modelo de IA, com a chave.'],
  webhook_token: ['Checks a fixed token on calls that come in.', 'Confere um token fixo nas chamadas recebidas.'],
  webhook_hmac: ['Checks the signature of calls that come in.', 'Confere a assinatura das chamadas recebidas.'],
  standard_webhooks: ['For a secret that starts with whsec_.', 'Para um segredo que começa com whsec_.'],
  mercado_pago: ['Checks its notices of payments.', 'Confere os avisos de pagamento.'],
}

/** What to do with the webhook's address. */
export const INBOUND: Record<string, Words> = {
  whatsapp_cloud: [
    'In your Meta app, under Webhooks, give this address and your verify token, and subscribe to "messages".',
    'No seu app da Meta, em Webhooks, informe este endereço e o seu token de verificação, e assine "messages".',
  ],
  evolution: [
    'Set the instance\'s webhook to this address followed by ?secret= and your webhook secret. Tick MESSAGES_UPSERT and MESSAGES_UPDATE, and leave "by events" off.',
    'No webhook da instância, informe este endereço seguido de ?secret= e do seu segredo do webhook. Marque MESSAGES_UPSERT e MESSAGES_UPDATE, e deixe "by events" desligado.',
  ],
  twilio: [
    "At Twilio, give this address for the number's incoming messages.",
    'No Twilio, informe este endereço para as mensagens recebidas pelo número.',
  ],
  telegram: [
    "Call the bot's setWebhook with this address, and your webhook secret as secret_token.",
    'Chame o setWebhook do bot com este endereço, e com o seu segredo do webhook em secret_token.',
  ],
}

/** A label and its help, by `type.field` or else by the field alone. */
export const FIELDS: Record<string, [label: Words, help?: Words]> = {
  host: [
    ['Server', 'Servidor'],
    ['Such as smtp.gmail.com.', 'Como smtp.gmail.com.'],
  ],
  port: [
    ['Port', 'Porta'],
    ['Left blank, the usual one.', 'Em branco, usa a porta padrão.'],
  ],
  'smtp.from': [
    ['Sender', 'Remetente'],
    ['Such as Office <office@example.org>.', 'Como Secretaria <secretaria@example.org>.'],
  ],
  security: [
    ['Security', 'Segurança'],
    ['Your provider says which.', 'O seu provedor informa qual.'],
  ],
  username: [
    ['User', 'Usuário'],
    ['Usually the e-mail itself.', 'Geralmente é o próprio e-mail.'],
  ],
  password: [
    ['Password', 'Senha'],
    ['At Gmail, an app password.', 'No Gmail, use uma senha de app.'],
  ],
  baseUrl: [
    ['Address of the API', 'Endereço da API'],
    ["Left blank, the provider's own.", 'Em branco, usa o do provedor.'],
  ],
  'http.baseUrl': [
    ['Base address', 'Endereço base'],
    ['The headers are sent nowhere else.', 'Os cabeçalhos não são enviados a nenhum outro.'],
  ],
  'evolution.baseUrl': [
    ['Address of the server', 'Endereço do servidor'],
    ['Such as https://evolution.example.org.', 'Como https://evolution.example.org.'],
  ],
  headers: [
    ['Headers', 'Cabeçalhos'],
    ['Such as Authorization. Their values are secret.', 'Como Authorization. Os valores são secretos.'],
  ],
  instance: [
    ['Instance', 'Instância'],
    ['Its name in Evolution.', 'O nome dela no Evolution.'],
  ],
  apiKey: [
    ['API key', 'Chave da API'],
    ["The instance's, or the global one.", 'A da instância, ou a global.'],
  ],
  webhookSecret: [
    ['Webhook secret', 'Segredo do webhook'],
    ['For replies. Make up 16 or more letters and digits.', 'Para as respostas. Invente 16 ou mais letras e números.'],
  ],
  phoneNumberId: [
    ['Phone number ID', 'Identificação do número'],
    ["Meta's id for it, and not the number itself.", 'O código que a Meta dá, e não o próprio número.'],
  ],
  accessToken: [
    ['Access token', 'Token de acesso'],
    ['A permanent one, of a system user.', 'Um permanente, de usuário do sistema.'],
  ],
  appSecret: [
    ['App secret', 'Chave secreta do app'],
    ['Without it no replies come in.', 'Sem ela, as respostas não chegam.'],
  ],
  verifyToken: [
    ['Verify token', 'Token de verificação'],
    ['Make one up, and give Meta the same.', 'Invente um, e informe o mesmo à Meta.'],
  ],
  accountSid: [
    ['Account SID', 'Account SID'],
    ['AC and 32 more characters.', 'AC e mais 32 caracteres.'],
  ],
  authToken: [
    ['Auth Token', 'Auth Token'],
    ["Beside the SID, in Twilio's console.", 'Fica junto do SID, no console do Twilio.'],
  ],
  'twilio.from': [
    ['Sender', 'Remetente'],
    [
      'A number with +, a name, or a Messaging Service SID.',
      'Um número com +, um nome ou o SID de um Messaging Service.',
    ],
  ],
  'telegram.token': [
    ['Bot token', 'Token do bot'],
    ['From @BotFather, like 123456:ABC…', 'Dado pelo @BotFather, como 123456:ABC…'],
  ],
  token: [
    ['Token', 'Token'],
    ['The one that the provider sends.', 'O mesmo que o provedor envia.'],
  ],
  secret: [
    ['Secret', 'Segredo'],
    ["From the provider's webhook settings.", 'Fica nas configurações de webhook do provedor.'],
  ],
  'webhook_token.header': [
    ['Header', 'Cabeçalho'],
    ['Where the token comes. By default, Authorization.', 'Onde vem o token. O padrão é Authorization.'],
  ],
  header: [
    ['Header', 'Cabeçalho'],
    ['Where the signature comes.', 'Onde vem a assinatura.'],
  ],
  query: [
    ['Query parameter', 'Parâmetro da URL'],
    ['If the token comes there, and not in a header.', 'Se o token vier nele, e não em um cabeçalho.'],
  ],
  prefix: [
    ['Prefix', 'Prefixo'],
    ['What comes before it, such as sha256=.', 'O que vem antes dela, como sha256=.'],
  ],
  algorithm: [['Algorithm', 'Algoritmo']],
  encoding: [['Encoding', 'Codificação']],
  signs: [
    ['What is signed', 'O que é assinado'],
    ['It ends with {body}, and may hold {timestamp}.', 'Termina com {body} e pode conter {timestamp}.'],
  ],
  timestampHeader: [
    ['Header of the timestamp', 'Cabeçalho do horário'],
    ['If it does not come beside the signature.', 'Se ele não vier junto da assinatura.'],
  ],
}

export const CHOICES: Record<string, Words> = {
  starttls: ['STARTTLS (port 587)', 'STARTTLS (porta 587)'],
  tls: ['SSL/TLS (port 465)', 'SSL/TLS (porta 465)'],
  none: ['None (port 25)', 'Nenhuma (porta 25)'],
}
