/** Asks what the tabs and columns are called in the Google sheet that the open node names. */

import { useDebouncedValue } from '@mantine/hooks'
import { useQuery } from '@tanstack/react-query'
import { api } from '@/api/client'
import { textOf } from '@/api/json'
import { useCan } from '@/api/session'
import { asSentence } from '@/i18n/problems'
import { useDraft } from '../draft/store'
import { useNodeId } from './control'
import { LASTING, type Suggestion } from './suggestions'

const NODES = ['read_sheet', 'append_sheet_row', 'update_sheet_row', 'sync_sheet']

export const isSheetNode = (type = '') => NODES.includes(type)

function useSetting(name: string): string {
  const id = useNodeId()
  const text = useDraft(({ document: { nodes } }) => (isSheetNode(nodes[id]?.type) ? textOf(nodes[id]?.[name]) : ''))
  return useDebouncedValue(text, 600)[0]
}

const suggested = (names: string[] = []): Suggestion[] => names.map((value) => ({ value, label: value }))

/** Each answer uses some of the account's quota, so it is kept for a minute. A sheet that a run chooses has none. */
export function useSheetNames() {
  const [spreadsheet, sheet, connection] = [useSetting('spreadsheet'), useSetting('sheet'), useSetting('connection')]
  const question = { spreadsheet, sheet: sheet || undefined, connection: connection || undefined }
  const { data } = useQuery({
    queryKey: ['/v1/sheet-names', question],
    queryFn: ({ signal }) => api.post('/v1/sheet-names', question, { signal }),
    enabled: useCan('editor') && !!spreadsheet && !(spreadsheet + sheet + connection).includes('{'),
    ...LASTING,
  })
  return {
    tabs: suggested(data?.tabs),
    columns: suggested(data?.columns),
    /** The builder's own check tells of a bad link and of a missing connection. */
    problem: data?.message ? asSentence(data.message) : undefined,
  }
}
