import { createContext, use } from 'react'
import type { Json } from '@/api/json'
import type { Schema } from '@/workflow/catalogue'

export type Value = Json | undefined

/** What every control of the settings panel is given. */
export interface ControlProps {
  /** Inside the node, such as `cases.0.when`. */
  path: string
  schema: Schema
  value: Value
  /** Undefined leaves the field out. */
  onChange: (value: Value) => void
  label?: string
  description?: string
  error?: string
}

/** The id of the node whose fields these are. */
export const NodeContext = createContext('')
export const useNodeId = () => use(NodeContext)

export function captionOf({ label, description, error }: Pick<ControlProps, 'label' | 'description' | 'error'>) {
  return { label, description, error }
}

export const isTexts = (value: unknown) => Array.isArray(value) && value.every((item) => typeof item === 'string')

export const orNothing = (text: string | null) => text || undefined
