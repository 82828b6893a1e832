import { IconBolt, IconRoute, IconRouteOff } from '@tabler/icons-react'
import { isObject, type Json } from '@/api/json'
import type { Failure, RunStatus, StepStatus } from '@/api/types'
import { useLocale } from '@/i18n/locale'
import { wordProblem } from '@/i18n/problems'
import { StatusBadge } from '@/ui/StatusBadge'
import { eventName } from '@/workflow/events'
import { Bubble } from '../builder/fields/MessagePreview'
import { useCause } from '../monitor/causes'
import { useWorkflowName } from '../monitor/names'
import { CHANNELS, type Channel } from './channels'
import { useFieldLabel } from './fields'
import { Moment } from './Moment'
import { useReasons, useT } from './texts'
import { useReading } from './Values'

type Of<Kind, Fields> = { kind: Kind; id: string; at: string } & Fields
type Event = Of<'event', { name: string; data: Json }>
type Message = Of<
  'message',
  {
    workflowId: string
    runId: string
    channel: Channel
    status: StepStatus
    message: { to?: string; subject?: string; text?: string } | null
    error: Failure | null
  }
>
export type Entry =
  | Event
  | Message
  | Of<'run', { workflowId: string; status: RunStatus }>
  | Of<'skip', { workflowId: string; reason: string; message: string }>

export function TimelineEntry({ entry }: { entry: Entry }) {
  const [t, workflowName, why] = [useT(), useWorkflowName(), useReasons()]
  if (entry.kind === 'event') return <EventMoment {...entry} />
  const workflow = workflowName(entry.workflowId)
  if (entry.kind === 'message') return <MessageMoment {...entry} workflow={workflow} />
  if (entry.kind === 'run') {
    const [title, badge] = [t('entered', { workflow }), <StatusBadge status={entry.status} />]
    return <Moment icon={IconRoute} title={title} at={entry.at} to={`/runs/${entry.id}`} badge={badge} />
  }
  const title = t('turnedAway', { workflow })
  const note = useReasons.has(entry.reason) ? why(entry.reason) : wordProblem(entry.message)
  return <Moment icon={IconRouteOff} color="orange" title={title} at={entry.at} note={note} />
}

function EventMoment({ name, at, data }: Event) {
  const [locale, label, read] = [useLocale(), useFieldLabel(), useReading()]
  const title = eventName(name, locale)
  const told = name === 'member.updated' && isObject(data) ? data.changed : name === 'member.created' ? null : data
  const note = isObject(told)
    ? Object.entries(told)
        .map(([field, value]) => `${label(field)}: ${read(field, value) || '—'}`)
        .join(' · ')
    : read('', told)
  const isReply = name === 'message.received' && isObject(data)
  return <Moment icon={IconBolt} color="gray" title={title} at={at} note={isReply ? read('', data.text) : note} />
}

function MessageMoment({ at, runId, channel, status, message, error, workflow }: Message & { workflow: string }) {
  const [t, cause, { icon, color, label }] = [useT(), useCause(), CHANNELS[channel]]
  const isSent = status === 'completed'
  // One that was stopped on its way may have arrived.
  const outcome = isSent ? 'sent' : status === 'aborted' ? 'cutShort' : 'notSent'
  const note = [workflow, message?.to, error && cause(error.code)].filter(Boolean).join(' · ')
  return (
    <Moment
      icon={icon}
      color={isSent ? color : 'red'}
      title={t(outcome, { channel: label })}
      at={at}
      to={`/runs/${runId}`}
      note={note}
    >
      {isSent && (message?.subject || message?.text) && (
        <Bubble channel={channel} subject={message.subject}>
          {message.text}
        </Bubble>
      )}
    </Moment>
  )
}
