import { useProject } from '@/api/project'
import type { Project } from '@/api/types'

export const FIELD_TYPES = ['text', 'number', 'date', 'boolean'] as const
export type FieldType = (typeof FIELD_TYPES)[number]

export interface Settings extends Project {
  notifyThrough: string | null
  keepEventsFor: string
  fieldTypes: Record<string, FieldType>
}

export const useSettings = () => useProject() as Settings
