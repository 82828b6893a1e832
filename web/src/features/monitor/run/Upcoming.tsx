import { Card, Stack, Text, Title } from '@mantine/core'
import { useFormat } from '@/i18n/format'
import { useLocale } from '@/i18n/locale'
import { useCatalogue } from '@/workflow/catalogue'
import { nodeOf } from '@/workflow/document'
import { portsOf } from '@/workflow/links'
import { useNodeName } from '../names'
import { useT } from './texts'
import { isOpen, type NodeOutline, type Shown } from './types'

/** What each live branch waits for, and where it can go from there. */
export function Upcoming({ run, document, lines }: Shown & { lines: NodeOutline[] }) {
  const [t, format, nodeName, catalogue] = [useT(), useFormat(), useNodeName(document), useCatalogue().data ?? []]
  const list = new Intl.ListFormat(useLocale())
  const times = (at: string) => ({ at: format.dateTime(at), relative: format.relative(at) })
  const open = lines.filter((line) => isOpen(line.status))

  function state({ node, status, dueAt }: NodeOutline) {
    if (status === 'uncertain') return t('needsPerson')
    if (status === 'running' || nodeOf(document, node)?.type === 'for_each') return t('underWay')
    return dueAt ? t('until', times(dueAt)) : t(status === 'waiting' ? 'noLimit' : 'underWay')
  }
  function after(id: string) {
    const node = nodeOf(document, id)
    const ports = (node ? portsOf(catalogue, node) : []).filter(({ path }) => path !== 'each' && path !== 'onError')
    return ports.flatMap(({ path, label, targets }) =>
      targets.length ? [list.format(targets.map(nodeName)) + (path === 'next' ? '' : ` (${label})`)] : [],
    )
  }
  return (
    <Card>
      <Stack gap="xs">
        <Title order={2} size="h3">
          {t('next')}
        </Title>
        {!open.length && (
          <Text size="sm" c="dimmed">
            {run.status === 'scheduled'
              ? t('startsAt', times(run.triggeredAt))
              : t(lines.length ? 'underWay' : 'queued')}
          </Text>
        )}
        {open.map((line) => (
          <div key={line.node} style={{ overflowWrap: 'anywhere' }}>
            <Text size="sm" fw={550}>
              {nodeName(line.node)}
            </Text>
            <Text size="sm">{state(line)}</Text>
            {after(line.node).length > 0 && (
              <Text size="xs" c="dimmed">
                {t('then', { nodes: after(line.node).join('; ') })}
              </Text>
            )}
          </div>
        ))}
      </Stack>
    </Card>
  )
}
