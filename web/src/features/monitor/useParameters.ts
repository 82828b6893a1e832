import { useSearchParams } from 'react-router'

/** State kept in the URL, so that a view can be reloaded, gone back to and passed on. Absent is null. */
export function useParameters<Name extends string>(names: readonly Name[]) {
  const [search, setSearch] = useSearchParams()
  type Values = Record<Name, string | null>

  function change(changes: Partial<Values>) {
    const next = new URLSearchParams(search)
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, String(value))
      else next.delete(name)
    }
    setSearch(next, { replace: true })
  }
  return [Object.fromEntries(names.map((name) => [name, search.get(name) || null])) as Values, change] as const
}
