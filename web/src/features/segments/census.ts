import { useAnswer } from '@/api/asking'
import type { Member } from '@/api/types'
import type { Definition } from './rules'

export interface Census {
  count: number
  sample: Member[]
}

export const useCensus = (definition: Definition) => useAnswer<Census>('/v1/segments/count', definition)
