/** Why a step went wrong, for someone who does not know what an HTTP status is. */

import { asSentence } from '@/i18n/problems'
import { defineTexts } from '@/i18n/texts'

const useT = defineTexts({
  missing: 'Something that it needs is not filled in, such as a field of the member. Fill it in, and try again.',
  invalid: 'A value is not of the kind that it expects. Correct the value, and try again.',
  connection: 'The connection that it uses is missing or not ready. An administrator can set it up.',
  template: 'Its message template was not found. Create it, or choose another in the workflow.',
  subject: 'The run is not about anyone, and this step needs a member.',
  unreachable: 'The other service could not be reached. Check its address, or try again later.',
  silent: 'No answer came in time.',
  denied: 'The other service did not accept the password or key. An administrator can correct it in the connection.',
  busy: 'The other service is down or too busy. Try again later.',
  refused: 'The other service refused the request. Whoever looks after the workflow can tell why from the details.',
  blocked: 'Its address is on a private network, which Compasso may not reach.',
  stopped: 'Compasso stopped in the middle of it.',
  recipient: "The recipient's address was refused. Check it with them, and correct it in their record.",
  full: "The recipient's mailbox is full. Reach them another way.",
  withheld: 'WhatsApp chose not to deliver it, as it does when someone gets many promotions. Try again in a few days.',
  window: 'WhatsApp takes free text only within 24 hours of their last message. Send an approved template instead.',
  undelivered: 'The provider could not deliver it. Check the address, or reach them another way.',
  down: 'The connection is not working. What waits for it leaves by itself once it is.',
  noAddress: 'The recipient has no address for this channel. Add one to their record.',
  optedOut: 'The recipient asked not to get these messages.',
  capped: 'The recipient has had enough messages of this topic for the present, so this one waits.',
  turn: 'Another question to the same person is still open, so this one waits its turn.',
  topic: 'The topic of the message does not exist. Create it, or choose another in the workflow.',
  expired: 'It was already too late to send.',
  outdated: 'Things changed after it was written, so it was not sent by the next channel.',
  notFound: 'What it was looking for no longer exists.',
  large: 'There is more data than the limit allows.',
  loop: 'At least one of its passes failed.',
  subflow: 'The workflow that it called did not complete.',
  script: 'Its script has an error.',
  ended: 'The workflow itself ends this case as a failure.',
  internal: 'Compasso met a fault of its own.',
  other: 'Something went wrong. Whoever looks after the workflow can tell what from the details.',
})

const CAUSES = [
  [/^missing_value$/, 'missing'],
  [/^invalid_(value|request|mail)$/, 'invalid'],
  [/^(no_connection|not_ready|disconnected|invalid_server|wrong_key)$/, 'connection'],
  [/^no_template$/, 'template'],
  [/^no_subject$/, 'subject'],
  [/^(connection_failed|dns_failed|tls_failed)$/, 'unreachable'],
  [/^(timeout|no_reply)$/, 'silent'],
  [/^(http_40[13]|smtp_53[045]|whatsapp_190|twilio_20003)$/, 'denied'],
  [/^(http_(408|429|5\d\d)|smtp_4\d\d)$/, 'busy'],
  [/^(http_4\d\d|smtp_5\d\d|refused|bad_reply)$/, 'refused'],
  [/^((whatsapp|twilio)_\d+|undelivered)$/, 'undelivered'],
  [/^mailbox_full$/, 'full'],
  [/^withheld$/, 'withheld'],
  [/^outside_window$/, 'window'],
  [/^(connection_down|outage)$/, 'down'],
  [/^address_refused$/, 'blocked'],
  [/^(worker_lost|interrupted)$/, 'stopped'],
  [/^(bad_recipient|bounced)$/, 'recipient'],
  [/^no_address$/, 'noAddress'],
  [/^(opted_out|left_topic)$/, 'optedOut'],
  [/^capped$/, 'capped'],
  [/^turn$/, 'turn'],
  [/^no_topic$/, 'topic'],
  [/^expired$/, 'expired'],
  [/^outdated$/, 'outdated'],
  [/^(not_found|erased)$/, 'notFound'],
  [/^too_large$/, 'large'],
  [/^loop_failed$/, 'loop'],
  [/^subflow_failed$/, 'subflow'],
  [/^script_(?!unavailable)/, 'script'],
  [/^ended$/, 'ended'],
  [/^internal$/, 'internal'],
] as const

const kindOf = (code: string) => CAUSES.find(([codes]) => codes.test(code))?.[1] ?? 'other'

export function useCause() {
  const t = useT()
  return (code: string) => t(kindOf(code))
}

/** Tells whether the server's own sentence is the plainest thing to say about a failure. */
export const speaksForItself = (code: string) =>
  /^(conflict|no_(column|row|file|record)|sheet_changed|paused)$/.test(code)

const OF_PROVIDERS = /^(unreachable|silent|denied|busy|refused|recipient|full|withheld|window|undelivered|down)$/

/** Tells whether the sentence that goes with a code has another service's words in it. */
export const isFromProvider = (code: string | null | undefined) => OF_PROVIDERS.test(kindOf(code ?? ''))

export interface Reasoned {
  reason?: string | null
  detail?: string | null
}

/** Words the reason for a message's status. The server's own sentence is kept, unless it quotes a provider. */
export function useReason() {
  const cause = useCause()
  return ({ reason, detail }: Reasoned) => (isFromProvider(reason) ? cause(reason ?? '') : asSentence(detail ?? ''))
}
