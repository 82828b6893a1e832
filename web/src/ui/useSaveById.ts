import { useState } from 'react'
import { useNavigate } from 'react-router'
import { api } from '@/api/client'
import { writeJson, type JsonObject } from '@/api/json'
import { useAction } from '@/api/queries'
import { useCommon } from '@/i18n/common'
import { defineTexts } from '@/i18n/texts'
import { SETTLED } from './LeaveGuard'
import { idFor } from './names'
import { notify } from './notify'
import { refuse } from './refuse'

const useT = defineTexts({ unnamed: ['Give it a name', 'Dê um nome'] })

/**
 * Saves a whole document with PUT, unless it has `problems`.
 * A new one takes a free id from its name, and the page moves to that id.
 */
export function useSaveById(
  collection: string,
  id: string | undefined,
  document: JsonObject & { name?: string },
  problems: Record<string, string> = {},
) {
  const [t, common, navigate] = [useT(), useCommon(), useNavigate()]
  const text = writeJson(document)
  const [savedText, setSavedText] = useState(text)

  async function freeId() {
    const taken = (await api.all<{ id: string }>(collection)).map((other) => other.id)
    return idFor(document.name ?? '', taken)
  }
  async function store() {
    refuse({ name: !id && !document.name?.trim() && t('unnamed'), ...problems })
    const target = id ?? (await freeId())
    await api.put(`${collection}/${target}`, document)
    setSavedText(text)
    notify(common('saved'))
    if (!id) await navigate(`../${target}`, { ...SETTLED, relative: 'path' })
  }
  return { save: useAction(store, { onError: 'inline' }), isDirty: text !== savedText }
}
