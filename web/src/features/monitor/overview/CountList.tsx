import { Group, Text, UnstyledButton } from '@mantine/core'
import { useMemo } from 'react'
import { positionsOf } from '@/graph/geometry'
import { typeOf, useCatalogue } from '@/workflow/catalogue'
import type { WorkflowDocument, WorkflowNode } from '@/workflow/document'
import { NodeIcon } from '@/workflow/NodeIcon'
import { useNodeName } from '../names'
import { CountBadges, type Counts } from './CountBadges'
import classes from './NodeCounts.module.css'

interface Props {
  document: WorkflowDocument
  counts: Counts
  selected: string | null
  onSelect: (node: string) => void
}

/** The graph's counts from top to bottom, legible however far it is zoomed out. */
export function CountList({ document, counts, selected, onSelect }: Props) {
  const [catalogue, nodeName] = [useCatalogue().data, useNodeName(document)]
  const placed = useMemo(
    () => (catalogue ? [...positionsOf(catalogue, document)] : []).sort(([, a], [, b]) => a.y - b.y || a.x - b.x),
    [catalogue, document],
  )
  return (
    <div className={classes.list}>
      {placed.map(([id]) => (
        <UnstyledButton key={id} className={classes.line} aria-pressed={id === selected} onClick={() => onSelect(id)}>
          <NodeIcon type={typeOf(catalogue ?? [], document.nodes[id] as WorkflowNode)} size={30} />
          <div style={{ minWidth: 0 }}>
            <Text size="sm" fw={550} truncate>
              {nodeName(id)}
            </Text>
            <Group gap={4}>
              <CountBadges counts={counts} node={id} />
            </Group>
          </div>
        </UnstyledButton>
      ))}
    </div>
  )
}
