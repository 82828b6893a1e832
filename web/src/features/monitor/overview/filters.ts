import { useParameters } from '../useParameters'

/** All that the monitor shows is in its URL. The filters have the names that the API gives them. */
export function useFilters() {
  const [{ view, period, ...filters }, change] = useParameters([
    'view',
    'period',
    'workflowId',
    'status',
    'subject',
    'parentId',
  ])
  const given = Object.fromEntries(Object.entries(filters).filter(([, value]) => value)) as Record<string, string>
  const clear = () => change({ workflowId: null, status: null, subject: null, parentId: null })
  return { view, period, ...filters, given, change, clear }
}
