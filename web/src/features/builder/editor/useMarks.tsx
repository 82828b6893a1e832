import { ThemeIcon } from '@mantine/core'
import { IconExclamationMark } from '@tabler/icons-react'
import { useMemo } from 'react'
import type { Mark, Marks } from '@/graph/marks'
import { typeOf } from '@/workflow/catalogue'
import { useFindings } from '../draft/findings'
import { useDocument, useDraft, useTypes } from '../draft/store'
import { branchOf } from '../schedule/branch'
import { scheduleMark } from '../schedule/ScheduleMark'

const badge = (color: string) => (
  <ThemeIcon color={color} size={20} radius="xl" aria-hidden>
    <IconExclamationMark size={14} style={{ strokeWidth: 3 }} />
  </ThemeIcon>
)
const FAULTS = {
  error: { tone: 'error', badge: badge('red') },
  warning: { tone: 'warning', badge: badge('yellow.7') },
} satisfies Marks

/** Each node's problems, each schedule's state and, while a trigger is selected, the branch that it runs. */
export function useMarks(): Marks {
  const [document, catalogue, { list, covers }] = [useDocument(), useTypes(), useFindings()]
  const trigger = useDraft(({ selection: [id, other], document }) => {
    const node = id !== undefined && other === undefined ? document.nodes[id] : undefined
    return node && typeOf(catalogue, node).category === 'trigger' ? id : undefined
  })
  return useMemo(() => {
    const branch = trigger === undefined ? undefined : branchOf(catalogue, document, trigger, covers).nodes
    const marks = Object.entries(document.nodes).map(([id, node]): [string, Mark] => {
      const own = list.filter((found) => found.node === id)
      const fault = own.length ? FAULTS[own.some((found) => found.isError) ? 'error' : 'warning'] : undefined
      const light: Mark | undefined = branch && (branch.has(id) ? { tone: 'lit', taken: 'all' } : { tone: 'dim' })
      return [id, { ...(node.type === 'schedule_trigger' && scheduleMark(id)), ...fault, ...light }]
    })
    return Object.fromEntries(marks)
  }, [document, catalogue, list, covers, trigger])
}
