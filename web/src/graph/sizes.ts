import type { Point, WorkflowNode } from '@/workflow/document'

export type Box = Point & { width: number; height: number }

export const WIDTH = 264
export const GAP = { x: 40, y: 64 }
export const GROUP_PADDING = { top: 44, side: 20, bottom: 60 }

export function heightOf(node: WorkflowNode): number {
  return node.type === 'schedule_trigger' ? 104 : 60
}

export function around(boxes: Box[], padding = { top: 0, side: 0, bottom: 0 }): Box {
  const x = Math.min(...boxes.map((box) => box.x)) - padding.side
  const y = Math.min(...boxes.map((box) => box.y)) - padding.top
  return {
    x,
    y,
    width: Math.max(...boxes.map((box) => box.x + box.width)) + padding.side - x,
    height: Math.max(...boxes.map((box) => box.y + box.height)) + padding.bottom - y,
  }
}
