import { useMemo } from 'react'
import { flowEdges, flowNodes } from '@/graph/elements'
import { positionsOf, shapeOf } from '@/graph/geometry'
import { useLocale } from '@/i18n/locale'
import { useDocument, useDraft, useTypes } from '../draft/store'
import { useMarks } from './useMarks'

export function useDrawing() {
  const [document, catalogue, locale, marks] = [useDocument(), useTypes(), useLocale(), useMarks()]
  const selection = useDraft((draft) => draft.selection)
  const shape = useMemo(() => shapeOf(catalogue, document), [catalogue, document])
  // eslint-disable-next-line react-hooks/exhaustive-deps -- the shape stands for both
  const positions = useMemo(() => positionsOf(catalogue, document), [shape])
  const drawing = useMemo(
    () => ({ catalogue, document, positions, marks, locale }),
    [catalogue, document, positions, marks, locale],
  )
  return {
    nodes: useMemo(
      () => flowNodes(drawing).map((node) => ({ ...node, selected: selection.includes(node.id) })),
      [drawing, selection],
    ),
    edges: useMemo(() => flowEdges(drawing), [drawing]),
  }
}
