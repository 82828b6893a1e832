import { useReactFlow, useViewportStore } from '@xyflow/react'
import { useLayoutEffect, useRef } from 'react'
import type { FlowNode } from './elements'
import { around, WIDTH } from './sizes'

const MARGIN = { side: 24, top: 64, bottom: 64 }
const READABLE = 0.62

/** Opens on the whole workflow if it can be read at that size, and otherwise on its beginning. */
export function FirstView({ nodes }: { nodes: FlowNode[] }) {
  const flow = useReactFlow()
  const width = useViewportStore((view) => view.width)
  const height = useViewportStore((view) => view.height)
  const isDone = useRef(false)
  useLayoutEffect(() => {
    if (isDone.current || !flow.viewportInitialized || !width) return
    isDone.current = true
    const boxes = nodes.map(({ position, width = 0, height = 0 }) => ({ ...position, width, height }))
    const whole = around(boxes)
    const first = boxes.find((box) => box.y === whole.y)
    if (!first) return
    const room = { width: width - 2 * MARGIN.side, height: height - MARGIN.top - MARGIN.bottom }
    const zoom = Math.max(READABLE, Math.min(1, room.width / whole.width, room.height / whole.height))
    const middle = whole.width * zoom <= width ? whole.x + whole.width / 2 : first.x + WIDTH / 2
    void flow.setViewport({ zoom, x: width / 2 - middle * zoom, y: MARGIN.top - whole.y * zoom })
  }, [flow, nodes, width, height])
  return null
}
