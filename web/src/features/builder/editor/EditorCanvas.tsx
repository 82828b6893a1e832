import { useCallbackRef } from '@mantine/hooks'
import { Panel, type OnEdgesChange, type OnNodesChange } from '@xyflow/react'
import { useMemo, useRef, useState, type KeyboardEvent } from 'react'
import { useCan } from '@/api/session'
import { Canvas } from '@/graph/Canvas'
import { EditingContext } from '@/graph/editing'
import type { FlowEdge, FlowNode } from '@/graph/elements'
import { useFlowNodes } from '@/graph/useFlowNodes'
import type { WorkflowDocument } from '@/workflow/document'
import { within } from '@/workflow/links'
import { place } from '../draft/edits'
import { useDraftStore } from '../draft/store'
import { SelectionBar } from '../panel/SelectionBar'
import classes from './editor.module.css'
import { FirstStep, Tools } from './Tools'
import { useDrawing } from './useDrawing'
import { useLinking } from './useLinking'
import { useReveal } from './useReveal'
import { useShortcuts } from './useShortcuts'

const MULTI_SELECT_KEYS = ['Meta', 'Control']

/** A drag lives in the canvas's own nodes, and reaches the document when it ends. */
export function EditorCanvas() {
  const [store, canEdit] = [useDraftStore(), useCan('editor')]
  const drawn = useDrawing()
  const [nodes, setNodes] = useFlowNodes(drawn.nodes)
  const [chosenEdge, chooseEdge] = useState<string | null>(null)
  const edges = useMemo(
    () => drawn.edges.map((edge) => (edge.id === chosenEdge ? { ...edge, selected: true } : edge)),
    [drawn.edges, chosenEdge],
  )
  const surface = useRef<HTMLDivElement>(null)
  const selectedCount = nodes.filter((node) => node.selected).length

  const { editing, handlers } = useLinking()
  useReveal(surface, drawn.nodes)
  useShortcuts(canEdit, () => edges.forEach(({ selected, data }) => selected && data && editing.unlink(data.link)))

  const onNodesChange = useCallbackRef<OnNodesChange<FlowNode>>((changes) => {
    const moves = changes.getByType('position')
    const apply = (nodes: FlowNode[]) => withMembersMoved(store.getState().document, nodes, changes.applyTo(nodes))
    setNodes(apply)
    const selection = new Set(store.getState().selection)
    for (const { id, selected } of changes.getByType('select')) selection[selected ? 'add' : 'delete'](id)
    if (changes.getByType('select').length) store.select([...selection])
    if (moves.some((move) => !move.dragging)) {
      const cards = apply(nodes).filter((node) => node.type === 'card')
      store.edit((document) => place(document, new Map(cards.map((card) => [card.id, card.position]))))
    }
  })
  const onEdgesChange = useCallbackRef<OnEdgesChange<FlowEdge>>((changes) =>
    chooseEdge(changes.getByType('select').find((change) => change.selected)?.id ?? null),
  )

  function openOnEnter({ key, target }: KeyboardEvent) {
    const id = (target as HTMLElement).dataset.id
    if (key === 'Enter' && id !== undefined) store.open(id)
  }
  return (
    <div className={classes.surface} ref={surface} onKeyDown={openOnEnter}>
      <EditingContext value={canEdit ? editing : null}>
        <Canvas
          nodes={nodes}
          edges={edges}
          nodesDraggable={canEdit}
          nodesConnectable={canEdit}
          selectNodesOnDrag={false}
          multiSelectionKeyCode={MULTI_SELECT_KEYS}
          connectOnClick={false}
          onNodesChange={onNodesChange}
          onEdgesChange={onEdgesChange}
          {...handlers}
        >
          {canEdit && <Tools />}
          {canEdit && selectedCount > 1 && (
            <Panel position="bottom-center">
              <SelectionBar count={selectedCount} />
            </Panel>
          )}
        </Canvas>
      </EditingContext>
      {canEdit && !nodes.length && <FirstStep />}
    </div>
  )
}

/** A group has no position of its own: moving its frame moves what is in it. */
function withMembersMoved(document: WorkflowDocument, before: FlowNode[], after: FlowNode[]): FlowNode[] {
  const shifts = new Map<string, { x: number; y: number }>()
  after.forEach(({ id, type, position }, index) => {
    const old = before[index]?.position
    if (type !== 'frame' || !old || old === position || !document.nodes[id]) return
    for (const member of within(document, id)) shifts.set(member, { x: position.x - old.x, y: position.y - old.y })
  })
  return after.map((node, index) => {
    const [shift, old] = [shifts.get(node.id), before[index]?.position]
    return shift && old ? { ...node, position: { x: old.x + shift.x, y: old.y + shift.y } } : node
  })
}
