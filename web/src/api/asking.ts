import { useDebouncedValue } from '@mantine/hooks'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { api } from './client'
import { parseExactJson, writeJson } from './json'

/** The answer to a POST that changes nothing, asked again once its body has stopped changing. */
export function useAnswer<T>(path: string, body: object) {
  const text = writeJson(body)
  const [settled] = useDebouncedValue(text, 300)
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: [path, 'answer', settled],
    queryFn: ({ signal }) => api.post<T>(path, parseExactJson(settled), { signal }),
    placeholderData: keepPreviousData,
  })
  return { data, error, isBehind: isPlaceholderData || text !== settled }
}
