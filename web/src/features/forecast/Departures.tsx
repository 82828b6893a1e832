import { Anchor, Badge, Text } from '@mantine/core'
import { IconMessages } from '@tabler/icons-react'
import { Link } from 'react-router'
import type { Models } from '@/api/types'
import { useFormat } from '@/i18n/format'
import { url } from '@/ui/url'
import { CHANNELS } from '../members/channels'
import { useWorkflowName } from '../monitor/names'
import { Row } from '../monitor/Rows'
import classes from '../monitor/Rows.module.css'
import type { Forecast } from './forecast'
import { useT } from './texts'

export function Departures({ forecast: { messages, total } }: { forecast: Forecast }) {
  const t = useT()
  if (!total)
    return (
      <Text size="sm" c="dimmed" ta="center" p="lg">
        {t('empty')}
      </Text>
    )
  return (
    <>
      <ul className={classes.list}>
        {messages.map((message, index) => (
          <Departure key={index} message={message} />
        ))}
      </ul>
      {messages.length < total && (
        <Text size="sm" c="dimmed" ta="center" p="sm">
          {t('first', { listed: messages.length, total })}
        </Text>
      )}
    </>
  )
}

function Departure({ message }: { message: Models['ForecastMessage'] }) {
  const [t, format, workflowName] = [useT(), useFormat(), useWorkflowName()]
  const { at, channel, member, memberName, address, content, workflowId, isCertain } = message
  const { icon, color } = channel ? CHANNELS[channel] : { icon: IconMessages, color: 'gray' }
  const words = content.whatsappTemplate ? t('template', { name: content.whatsappTemplate.name }) : content.text
  return (
    <Row icon={icon} color={color} aside={!isCertain && <Badge color="yellow">{t('uncertain')}</Badge>}>
      <Text size="sm" fw={550}>
        {member ? (
          <Anchor component={Link} to={url`/members/${member}`} inherit>
            {memberName ?? (address || member)}
          </Anchor>
        ) : (
          address
        )}
      </Text>
      <Text size="sm" lineClamp={3}>
        {[content.subject, words].filter(Boolean).join(' — ')}
      </Text>
      <Text size="xs" c="dimmed">
        {format.dayTime(at)}
        {workflowId && ` · ${workflowName(workflowId)}`}
      </Text>
    </Row>
  )
}
