import { createContext, use, useRef, useState } from 'react'
import { request } from '@/api/client'
import { useAction } from '@/api/queries'
import { useCommon } from '@/i18n/common'
import { notify } from './notify'

/** The `If-Match` of something that is yet to be made. */
const UNSAVED = '0'

/** The `ETag` of what is being edited. */
export const TagContext = createContext(UNSAVED)

/** From `useSave`, or from `useAction` with `onError: 'inline'`. */
export interface Save {
  mutate: () => void
  isPending: boolean
  error: Error | null
  /** Saves over what someone else has saved. */
  replace?: () => void
}

type Put = (path: string, document: unknown) => Promise<void>

/**
 * The save of an `EditorPage`, whose form now reads `text`. The `put` that `store` is given goes only over what the
 * form began from or last saved.
 */
export function useSave(text: string, store: (put: Put) => Promise<void>) {
  // Not the context's later values: the page reads again on its own, and the form does not follow.
  const tag = useRef(use(TagContext))
  const [common, [savedText, setSavedText]] = [useCommon(), useState(text)]

  async function put(path: string, document: unknown, replace: boolean) {
    const response = await request('PUT', path, document, { headers: replace ? {} : { 'If-Match': tag.current } })
    tag.current = response.headers.get('ETag') ?? ''
    setSavedText(text)
    notify(common('saved'))
  }
  const action = useAction((replace: boolean) => store((path, document) => put(path, document, replace)), {
    onError: 'inline',
  })
  const save = { ...action, mutate: () => action.mutate(false), replace: () => action.mutate(true) }
  return { save, isDirty: text !== savedText }
}
