import { Badge } from '@mantine/core'
import { useMemo, type ComponentProps } from 'react'
import { marksOfSteps } from '@/graph/marks'
import { WorkflowGraph } from '@/graph/WorkflowGraph'
import { useFormat } from '@/i18n/format'
import { StatusBadge } from '@/ui/StatusBadge'
import { stepsIn, type NodeOutline } from './types'

export function RunGraph({ lines, ...graph }: ComponentProps<typeof WorkflowGraph> & { lines: NodeOutline[] }) {
  const marks = useMemo(() => {
    const marks = marksOfSteps(graph.document, lines)
    for (const line of lines.filter((line) => stepsIn(line) > 1)) {
      // Each pass may have gone its own way.
      marks[line.node] = { status: line.status, taken: 'all', badge: <Passes line={line} /> }
    }
    return marks
  }, [graph.document, lines])
  return <WorkflowGraph marks={marks} {...graph} />
}

function Passes({ line }: { line: NodeOutline }) {
  const format = useFormat()
  return (
    <>
      <Badge size="sm" variant="default">
        × {format.number(stepsIn(line))}
      </Badge>
      <StatusBadge status={line.status} size="sm" />
    </>
  )
}
