import { useMemo } from 'react'
import type { WorkflowDocument } from '@/workflow/document'
import { copyNodes, freeNodeId, groupNodes, pasteNodes, removeNodes } from '../draft/edits'
import { useDraftStore, useTypes } from '../draft/store'

/** What can be done to the selection, by button or by key. */
export function useCommands() {
  const [store, catalogue] = [useDraftStore(), useTypes()]
  return useMemo(() => {
    const copy = () => copyNodes(catalogue, store.getState().document, store.getState().selection)
    function paste(nodes: WorkflowDocument['nodes']) {
      const { document, ids } = pasteNodes(catalogue, store.getState().document, nodes)
      store.edit(() => document)
      store.select(ids)
    }
    return {
      copy,
      paste,
      duplicate: () => paste(copy()),
      remove: () => store.edit((document) => removeNodes(catalogue, document, store.getState().selection)),
      selectAll: () => store.select(Object.keys(store.getState().document.nodes)),
      group() {
        const { document, selection } = store.getState()
        if (!selection.length) return
        const id = freeNodeId(document, 'group')
        store.edit((document) => groupNodes(document, id, selection))
        store.select([id])
      },
    }
  }, [store, catalogue])
}
