import { Badge } from '@mantine/core'
import { useFormat } from '@/i18n/format'
import { useIsAmong, type Task } from './task'
import { useT } from './texts'

export function TaskBadge({ task: { status, answers, assignees, waitingFor, dueAt } }: { task: Task }) {
  const [t, format, isAmong] = [useT(), useFormat(), useIsAmong()]
  const decision = answers.at(-1)?.decision
  if (status === 'cancelled') return <Badge color="gray">{t('cancelled')}</Badge>
  if (decision === 'reject') return <Badge color="red">{t('rejected')}</Badge>
  if (status === 'done') return <Badge color="teal">{t(decision ? 'approved' : 'done')}</Badge>
  if (isAmong(assignees) && !isAmong(waitingFor)) return <Badge color="gray">{t('youAnswered')}</Badge>
  return dueAt ? <Badge color="yellow">{t('due', { when: format.relative(dueAt) })}</Badge> : <Badge>{t('open')}</Badge>
}
