import { useEffect, useRef } from 'react'
import type { Run } from '@/api/types'
import { LIVE, SLOWLY } from '../live'

/** A run that has ended changes only by a late result. */
export function refetchOf(run: Run): number {
  return (run.endedAt ? SLOWLY : LIVE).refetchInterval
}

/** Reads a query again as soon as something that sums it up has changed. */
export function useReadAgainOn(summary: string, refetch: () => unknown) {
  const seen = useRef(summary)
  useEffect(() => {
    if (seen.current !== summary) refetch()
    seen.current = summary
  }, [summary, refetch])
}
