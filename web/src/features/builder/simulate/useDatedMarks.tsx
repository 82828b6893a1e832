import { Badge } from '@mantine/core'
import { useMemo } from 'react'
import { marksOfSteps, type Marks } from '@/graph/marks'
import { useFormat } from '@/i18n/format'
import { useDocument } from '../draft/store'
import type { PlayedStep } from './scenario'

/** The path that was taken, with the date on each step that went well. */
export function useDatedMarks(steps: PlayedStep[], zone?: string): Marks {
  const [document, format] = [useDocument(), useFormat(zone)]
  return useMemo(() => {
    const own = steps.filter((step) => step.workflowId === document.id)
    const marks = marksOfSteps(document, own)
    for (const { node, status, at, endedAt } of own) {
      const badge = status === 'completed' ? <Badge color="teal">{format.day(endedAt ?? at)}</Badge> : undefined
      marks[node] = { ...marks[node], badge }
    }
    return marks
  }, [document, steps, format])
}
