import { createContext, use, useEffect } from 'react'
import { createStore, useStore } from 'zustand'
import type { Catalogue } from '@/workflow/catalogue'
import { nodeOf, type Workflow, type WorkflowDocument } from '@/workflow/document'
import type { Anchor } from './edits'
import { isSame } from './merge'

export type Change = (document: WorkflowDocument) => WorkflowDocument

/** What the side panel shows in place of the selection. */
export type Side = { kind: 'palette'; anchor?: Anchor } | { kind: 'simulation' } | null

const MAX_UNDO = 200

export interface Draft {
  /** The version that the edit began from. */
  saved: Workflow
  document: WorkflowDocument
  past: WorkflowDocument[]
  future: WorkflowDocument[]
  /** The field of the last edit: a run of typing in one field is one step to undo. */
  typingIn: string | null
  selection: string[]
  /** The node just added, which is not scolded for the fields that it has yet to be given. */
  fresh: string | null
  side: Side
  /** A request to bring the selected node into view, and the keyboard into its panel. Each is a new object. */
  opening: { id: string } | null
  /** How many controls hold text that cannot be put in the document, and that a save would therefore drop. */
  unreadable: number
}

/** `onHeld` is told when a panel stays open because closing it would drop text that cannot be read yet. */
export function createDraft(saved: Workflow, onHeld?: () => void) {
  const isEmpty = !Object.keys(saved.document.nodes).length
  const store = createStore<Draft>(() => ({
    saved,
    document: saved.document,
    past: [],
    future: [],
    typingIn: null,
    selection: [],
    fresh: null,
    side: isEmpty ? { kind: 'palette' } : null,
    opening: null,
    unreadable: 0,
  }))
  const { getState: get, setState: set } = store

  function show(document: WorkflowDocument, rest: Partial<Draft>) {
    const { selection, side } = get()
    const isOrphan = side?.kind === 'palette' && side.anchor && !nodeOf(document, side.anchor.source)
    const kept = selection.filter((id) => nodeOf(document, id))
    set({
      document,
      selection: isSame(kept, selection) ? selection : kept,
      side: isOrphan ? null : side,
      typingIn: null,
      ...rest,
    })
  }

  function move(to: Partial<Draft>) {
    const { unreadable, selection } = get()
    if (!unreadable || selection.length !== 1 || isSame(to.selection, selection)) return set(to)
    set({ selection: [...selection] }) // a new list, so that the canvas takes back the selection that it drew
    onHeld?.()
  }

  const actions = {
    edit(change: Change, field: string | null = null) {
      const { document, past, typingIn } = get()
      const changed = change(document)
      if (isSame(changed, document)) return
      const isTyping = field !== null && field === typingIn
      show(changed, { past: isTyping ? past : [...past.slice(-MAX_UNDO), document], future: [], typingIn: field })
    },
    undo() {
      const { document, past, future } = get()
      const earlier = past.at(-1)
      if (earlier) show(earlier, { past: past.slice(0, -1), future: [document, ...future] })
    },
    redo() {
      const { document, past, future } = get()
      const [later, ...rest] = future
      if (later) show(later, { past: [...past, document], future: rest })
    },
    select(selection: string[]) {
      if (!isSame(selection, get().selection)) move({ selection, fresh: null, opening: null, typingIn: null })
      if (selection.length && get().side?.kind === 'palette') set({ side: null })
    },
    open(id: string, isFresh = false) {
      move({ selection: [id], fresh: isFresh ? id : null, side: null, opening: { id } })
    },
    setSide(side: Side) {
      move({ side, selection: [], fresh: null, opening: null })
    },
    /** `change`, such as switching the workflow on, went with the save. No undo takes it back unnoticed. */
    markSaved(saved: Workflow, sent: WorkflowDocument, change: Change) {
      const { document, past, future } = get()
      const current = change(document)
      show(isSame(current, sent) ? saved.document : current, {
        saved,
        past: past.map(change),
        future: future.map(change),
      })
    },
    /** Goes on from someone else's version. The history goes, since undoing would undo their edit too. */
    rebase(saved: Workflow, document: WorkflowDocument) {
      show(document, { saved, past: [], future: [] })
    },
  }
  return Object.assign(store, actions)
}

export const DraftContext = createContext<ReturnType<typeof createDraft> | null>(null)
export const CatalogueContext = createContext<Catalogue>([])

export const useDraftStore = () => use(DraftContext) as ReturnType<typeof createDraft>
export const useDraft = <T>(select: (draft: Draft) => T) => useStore(useDraftStore(), select)
export const useDocument = () => useDraft((draft) => draft.document)
export const useTypes = () => use(CatalogueContext)

export function isDirty({ document, saved, unreadable }: Draft): boolean {
  return unreadable > 0 || !isSame(document, saved.document)
}

/** For a control whose text cannot be read yet. It holds back the save. */
export function useUnreadable(isUnreadable: boolean) {
  const store = useDraftStore()
  useEffect(() => {
    if (!isUnreadable) return
    const count = (step: number) => store.setState(({ unreadable }) => ({ unreadable: unreadable + step }))
    count(1)
    return () => count(-1)
  }, [isUnreadable, store])
}
