import { Panel, type Connection, type OnConnectEnd, type OnNodesChange } from '@xyflow/react'
import { useMemo, useRef, useState, type KeyboardEvent } from 'react'
import { useCan } from '@/api/session'
import { Canvas } from '@/graph/Canvas'
import { EditingContext, type Editing } from '@/graph/editing'
import type { FlowEdge, FlowNode } from '@/graph/elements'
import { useFlowNodes } from '@/graph/useFlowNodes'
import type { WorkflowDocument } from '@/workflow/document'
import { within } from '@/workflow/links'
import { link, place, targetsFor, unlink } from '../draft/edits'
import { useDraftStore, useTypes } from '../draft/store'
import { SelectionBar } from '../panel/SelectionBar'
import classes from './editor.module.css'
import { FirstStep, Tools } from './Tools'
import { useDrawing } from './useDrawing'
import { useReveal } from './useReveal'
import { useShortcuts } from './useShortcuts'

const MULTI_SELECT_KEYS = ['Meta', 'Control']

/** A drag lives in the canvas's own nodes, and reaches the document when it ends. */
export function EditorCanvas() {
  const [store, catalogue, canEdit] = [useDraftStore(), useTypes(), useCan('editor')]
  const drawn = useDrawing()
  const [nodes, setNodes] = useFlowNodes(drawn.nodes)
  const [chosenEdge, chooseEdge] = useState<string | null>(null)
  const edges = useMemo(
    () => drawn.edges.map((edge) => (edge.id === chosenEdge ? { ...edge, selected: true } : edge)),
    [drawn.edges, chosenEdge],
  )
  const surface = useRef<HTMLDivElement>(null)
  const selectedCount = nodes.filter((node) => node.selected).length

  const editing = useMemo<Editing>(
    () => ({
      addAfter: (source, port, target) => store.setSide({ kind: 'palette', anchor: { source, port, target } }),
      unlink: ({ port, ...ends }) => port && store.edit((document) => unlink(document, { port, ...ends })),
    }),
    [store],
  )
  useReveal(surface, drawn.nodes)
  useShortcuts(canEdit, () => edges.forEach(({ selected, data }) => selected && data && editing.unlink(data.link)))

  const onNodesChange: OnNodesChange<FlowNode> = (changes) => {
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
  }
  const mayLink = (source: string, target: string) =>
    targetsFor(catalogue, store.getState().document, source).some(([id]) => id === target)
  const connect = ({ source, sourceHandle, target }: Pick<Connection, 'source' | 'sourceHandle' | 'target'>) =>
    sourceHandle &&
    mayLink(source, target) &&
    store.edit((document) => link(document, { source, port: sourceHandle, target }))

  /** A link let go on a card leads to it, and one let go on nothing asks what comes next. */
  const onConnectEnd: OnConnectEnd = (event, { isValid, fromHandle }) => {
    if (isValid || fromHandle?.type !== 'source' || !fromHandle.id) return
    const target = nodeIdAt(event.target)
    if (target === undefined) editing.addAfter(fromHandle.nodeId, fromHandle.id)
    else connect({ source: fromHandle.nodeId, sourceHandle: fromHandle.id, target })
  }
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
          onEdgesChange={(changes) =>
            chooseEdge(changes.getByType('select').find((change) => change.selected)?.id ?? null)
          }
          isValidConnection={({ source, target }: Connection | FlowEdge) => mayLink(source, target)}
          onConnect={connect}
          onConnectEnd={onConnectEnd}
          onPaneClick={() => store.setSide(null)}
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

function nodeIdAt(target: EventTarget | null): string | undefined {
  return (target as Element).closest?.<HTMLElement>('.react-flow__node')?.dataset.id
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
