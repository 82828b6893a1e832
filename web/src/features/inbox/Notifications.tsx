import { Anchor, Button, Group, Stack, Text } from '@mantine/core'
import { IconBell, IconCheck, IconChecks } from '@tabler/icons-react'
import { Link } from 'react-router'
import { api } from '@/api/client'
import { fill } from '@/api/operations'
import { useAction, usePages } from '@/api/queries'
import { useCan } from '@/api/session'
import type { Models } from '@/api/types'
import { TextWithFiles } from '@/files/TextWithFiles'
import { EmptyState } from '@/ui/EmptyState'
import { IconButton } from '@/ui/IconButton'
import { Technical } from '@/ui/Technical'
import { url } from '@/ui/url'
import { LIVE } from '../monitor/live'
import { Row, Rows } from '../monitor/Rows'
import { When } from '../monitor/When'
import { useWho } from './task'
import { useT } from './texts'
import { useWhose, Whose } from './Whose'

type Notification = Models['NotificationView']

/** The server puts this rule, and a heading, before a provider's own words. */
const BEFORE_DETAILS = /\n\n┄┄┄\n.*\n/

export function Notifications() {
  const [t, { mine }, isAdmin] = [useT(), useWhose(), useCan('admin')]
  const notes = usePages('/v1/notifications', { mine, tasks: false }, LIVE)
  const readAll = useAction(() => api.post('/v1/notifications/read'))
  return (
    <Stack>
      <Group gap="xs">
        {isAdmin && <Whose />}
        <Button
          variant="default"
          size="xs"
          ml="auto"
          leftSection={<IconChecks size={16} />}
          disabled={!notes.hasNextPage && !notes.data?.some((note) => !note.read)}
          onClick={() => readAll.mutate()}
        >
          {t('markAllRead')}
        </Button>
      </Group>
      <Rows query={notes} empty={<EmptyState icon={IconBell} title={t('noNotes')} text={t('noNotesHelp')} />}>
        {(note) => <Note key={note.id} {...note} />}
      </Rows>
    </Stack>
  )
}

function Note({ id, to, text, runId, at, read }: Notification) {
  const [t, who, seesRuns] = [useT(), useWho(), useCan('viewer')]
  const mark = useAction(() => api.post(fill('/v1/notifications/{id}/read', { id })))
  const [words = '', details] = text.split(BEFORE_DETAILS)
  const aside = !read && <IconButton icon={IconCheck} label={t('markRead')} onClick={() => mark.mutate()} />
  return (
    <Row icon={IconBell} color={read ? 'gray' : 'brand'} aside={aside}>
      <TextWithFiles size="sm" fw={read ? 400 : 550} text={words} />
      {details && <Technical text={details} />}
      <Text size="xs" c="dimmed">
        <When at={at} isRelative /> · {t('to', { who: who(to) })}
        {runId && seesRuns && (
          <>
            {' · '}
            <Anchor component={Link} to={url`/runs/${runId}`} inherit onClick={() => read || mark.mutate()}>
              {t('seeRun')}
            </Anchor>
          </>
        )}
      </Text>
    </Row>
  )
}
