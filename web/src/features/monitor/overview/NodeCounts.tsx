import { Badge, Card, Group, Text } from '@mantine/core'
import { useMemo, useState } from 'react'
import { url } from '@/api/client'
import { useGet } from '@/api/queries'
import type { StepStatus } from '@/api/types'
import type { Mark } from '@/graph/marks'
import { WorkflowGraph } from '@/graph/WorkflowGraph'
import { defineTexts } from '@/i18n/texts'
import { Loaded } from '@/ui/Loaded'
import { STATUS_COLORS } from '@/ui/StatusBadge'
import type { Workflow } from '@/workflow/document'
import { SLOWLY } from '../live'
import { useNodeName } from '../names'
import { BulkMenu } from './BulkMenu'

interface Tally {
  runs: number
  isAll: boolean
  nodes: Record<string, Partial<Record<StepStatus, number>>>
}
type Counts = { latest: Tally; unfinished: Tally }

const useT = defineTexts({
  completed: ['{{count, number}} passed', '{{count, number}} passaram'],
  completed_one: ['1 passed', '1 passou'],
  waiting: ['{{count, number}} waiting', '{{count, number}} aguardando'],
  uncertain: ['{{count, number}} uncertain', '{{count, number}} incertas'],
  uncertain_one: ['1 uncertain', '1 incerta'],
  failed: ['{{count, number}} failed', '{{count, number}} falharam'],
  failed_one: ['1 failed', '1 falhou'],
  skipped: ['{{count, number}} skipped', '{{count, number}} ignoradas'],
  skipped_one: ['1 skipped', '1 ignorada'],
  all: ['Of all {{count, number}} runs in the history.', 'De todas as {{count, number}} execuções do histórico.'],
  all_one: ['Of the only run in the history.', 'Da única execução do histórico.'],
  all_zero: ['No runs yet.', 'Nenhuma execução ainda.'],
  latest: ['Of the latest {{count, number}} runs.', 'Das últimas {{count, number}} execuções.'],
  latest_one: ['Of the latest run.', 'Da última execução.'],
  someWaits: [
    'Waits are of the latest {{count, number}} unfinished ones.',
    'As esperas são das últimas {{count, number}} em andamento.',
  ],
  gone: [
    'Some wait at steps of an earlier version: {{nodes}}.',
    'Algumas aguardam em etapas de uma versão anterior: {{nodes}}.',
  ],
  choose: ['Choose a step to act on those that wait there.', 'Escolha uma etapa para agir sobre quem aguarda nela.'],
})

/** The workflow's graph, with how many runs passed and how many wait at each node. */
export function NodeCounts({ workflow }: { workflow: Workflow }) {
  const query = useGet<Counts>(url`/v1/workflows/${workflow.id}/node-counts`, undefined, SLOWLY)
  return (
    <Card p={0}>
      <Loaded query={query}>{(counts) => <Counted workflow={workflow} counts={counts} />}</Loaded>
    </Card>
  )
}

function Counted({ workflow: { id, document }, counts }: { workflow: Workflow; counts: Counts }) {
  const [t, nodeName, [node, setNode]] = [useT(), useNodeName(document), useState<string | null>(null)]
  const { latest, unfinished } = counts
  const marks = useMemo(
    () => Object.fromEntries(Object.keys(document.nodes).map((node) => [node, markOf(counts, node)])),
    [document, counts],
  )
  const gone = Object.keys(unfinished.nodes).filter((node) => !Object.hasOwn(marks, node) && at(counts, node).waiting)
  const basis = [
    t(latest.isAll ? 'all' : 'latest', { count: latest.runs }),
    !unfinished.isAll && t('someWaits', { count: unfinished.runs }),
    gone.length > 0 && t('gone', { nodes: gone.map((node) => `${node} (${at(counts, node).waiting})`).join(', ') }),
  ]
  return (
    <>
      <Group px="md" py="xs" mih={58} gap="xs" style={{ borderBottom: '1px solid var(--app-line)' }}>
        <div>
          <Text size="sm" fw={550}>
            {node ? nodeName(node) : t('choose')}
          </Text>
          <Text size="xs" c="dimmed">
            {basis.filter(Boolean).join(' ')}
          </Text>
        </div>
        {node && <BulkMenu selection={{ workflowId: id, node }} nodeName={nodeName(node)} />}
      </Group>
      <div style={{ height: 'max(440px, 100dvh - 370px)' }}>
        <WorkflowGraph document={document} marks={marks} selected={node} onSelect={setNode} />
      </div>
    </>
  )
}

function at({ latest, unfinished }: Counts, node: string) {
  const { completed, failed, skipped } = latest.nodes[node] ?? {}
  const { waiting = 0, scheduled = 0, running = 0, uncertain } = unfinished.nodes[node] ?? {}
  return { completed, waiting: waiting + scheduled + running, uncertain, failed, skipped }
}

function markOf(counts: Counts, node: string): Mark {
  const found = Object.entries(at(counts, node)).filter(([, count]) => count) as [Shown, number][]
  if (!found.length) return counts.latest.runs ? { tone: 'dim' } : {}
  return { badge: found.map(([status, count]) => <Count key={status} status={status} count={count} />) }
}

type Shown = keyof ReturnType<typeof at>

function Count({ status, count }: { status: Shown; count: number }) {
  const t = useT()
  return (
    <Badge size="sm" color={STATUS_COLORS[status]} miw="fit-content">
      {t(status, { count })}
    </Badge>
  )
}
