import { Anchor, Text } from '@mantine/core'
import { IconMessages } from '@tabler/icons-react'
import { Link } from 'react-router'
import type { Query } from '@/api/operations'
import { usePages } from '@/api/queries'
import { FilesIn } from '@/files/FileView'
import { useFormat } from '@/i18n/format'
import { Reason } from '../monitor/Cause'
import { EmptyState } from '@/ui/EmptyState'
import { url } from '@/ui/url'
import { CHANNELS } from '../members/channels'
import { useWorkflowName } from '../monitor/names'
import { Row, Rows } from '../monitor/Rows'
import { When } from '../monitor/When'
import { MessageBadge } from './MessageBadge'
import { useT, type Message } from './texts'

export const LIVE = { refetchInterval: 10_000 }

export function MessageList({ filter }: { filter: Query<'get', '/v1/messages'> }) {
  const [t, messages] = [useT(), usePages('/v1/messages', filter, LIVE)]
  return (
    <Rows query={messages} empty={<EmptyState icon={IconMessages} title={t('empty')} />}>
      {(message) => <MessageRow key={message.id} message={message} />}
    </Rows>
  )
}

export function MessageRow({ message }: { message: Message }) {
  const [t, format, workflowName] = [useT(), useFormat(), useWorkflowName()]
  const { channel, member, memberName, address, content, workflowId, purpose, heldUntil, nextChannel } = message
  const { icon, color } = channel ? CHANNELS[channel] : { icon: IconMessages, color: 'gray' }
  const words = content.whatsappTemplate ? t('template', { name: content.whatsappTemplate.name }) : content.text
  const facts = [
    memberName && address,
    purpose === 'staff' ? t('toStaff') : purpose !== 'broadcast' && workflowId && workflowName(workflowId),
    heldUntil && t('heldUntil', { time: format.dayTime(heldUntil) }),
    nextChannel && t('triedInstead', { channel: CHANNELS[nextChannel].label }),
  ]
  return (
    <Row icon={icon} color={color} aside={<MessageBadge message={message} />}>
      <Text size="sm" fw={550}>
        {member ? (
          <Anchor component={Link} to={url`/members/${member}`} inherit>
            {memberName ?? (address || member)}
          </Anchor>
        ) : (
          (address ?? '—')
        )}
      </Text>
      <Text size="sm" lineClamp={3}>
        {[content.subject, words].filter(Boolean).join(' — ')}
      </Text>
      <FilesIn value={content} />
      <Reason of={message} color={message.status === 'failed' ? 'red' : undefined} />
      <Text size="xs" c="dimmed">
        <When at={message.sentAt ?? message.at} />
        {facts.filter(Boolean).map((fact) => ` · ${fact}`)}
      </Text>
    </Row>
  )
}
