import { defineTexts } from '@/i18n/texts'

export const useT = defineTexts({
  title: 'Connections',
  about: 'The accounts through which messages go out and other services are reached.',
  empty: 'No connections yet',
  emptyHelp: 'No message can go out until an administrator connects an e-mail, WhatsApp, SMS or Telegram account.',
  new: 'New connection',
  messages: 'To send messages',
  others: 'To talk to other systems',
  nameHelp: 'How workflows refer to it. It cannot change.',
  badName: 'Use only letters with no accents, digits, "_" and "-"',
  taken: 'This name is already in use',
  deleteWarning: 'Its secrets are lost.',
  notInstalled:
    'Its type, “{type}”, is not installed. It works again once whoever runs the server installs its package.',
  default: 'Default',
  defaultTitle: 'Default connection',
  isDefault: 'Steps of this channel that name no connection send through this one.',
  isNotDefault:
    'Steps of this channel that name no connection send through another. A change reaches runs under way too.',
  makeDefault: 'Make this the default',
  held: 'Not working',
  heldHelp:
    'Its messages have been waiting since {since}. They wait for up to three days, and go on by themselves once it works. Saving tries it at once.',
  account: 'Account',
  secrets: 'Passwords and keys are encrypted, and never shown again.',
  kept: 'Left blank, it stays as it is',
  forget: 'Remove the saved value',
  forgotten: 'It will be removed',
  keep: 'Keep the saved value',
  show: 'Show what was typed',
  header: 'Header',
  value: 'Value',
  addHeader: 'Add a header',
  pace: 'Pace',
  paceHelp: 'Whatever is over a limit or out of hours waits its turn.',
  hours: 'Only send at certain hours',
  hoursHelp: "In the member's time zone, or else the project's.",
  from: 'From',
  until: 'Until',
  addRate: 'Add a limit',
  test: 'Test',
  testHelp: 'Checks that the service accepts these details.',
  saveFirst: 'Save first, and then test.',
  to: 'Also send a message to',
  optional: 'Optional',
  run: 'Test this connection',
  works: 'The connection works.',
  sent: 'The service accepted the message to {to}.',
  signIn: 'Signing in',
  signInHelp: 'To sign in with Connect, first register this address with the provider.',
  redirectUri: 'Redirect address',
  connect: 'Connect',
  connectAgain: 'Connect again',
  connected: 'An account is connected.',
  notConnected: 'No account is connected yet.',
  saveToConnect: 'Save first, and then connect.',
  notAllowed: 'The provider did not allow the access. Nothing has changed.',
  inbound: 'To receive replies',
  webhookUrl: 'Webhook address',
  notPublic:
    'A provider on the internet needs a public https address. Whoever runs the server sets it with --public-url.',
})

/** Why a connection is held. */
export const useFaults = defineTexts({
  unreachable: 'The service cannot be reached',
  disconnected: 'The account is disconnected',
  login: 'The service refuses the account',
  quota: 'The quota is used up',
  slow_down: 'The service asks for a slower pace',
})

/** What to do about a failed test, by the kind of its code. */
export const useAdvice = defineTexts({
  address: 'The server was not reached. Check its address and port.',
  private: 'That address is on a private network. Whoever runs the server can allow it with --allow-network.',
  security: 'No secure connection could be made. Check the security and the port.',
  credentials: 'The service refused the credentials. Type them again.',
  recipient: 'The service refused that recipient.',
  other: 'The test failed.',
})
