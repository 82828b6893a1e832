import type { JsonObject } from '@/api/json'
import { useAll } from '@/api/queries'

export interface Tool {
  name: string
  description: string
  parameters: JsonObject & { properties?: Record<string, JsonObject | boolean>; required?: string[] }
}

export interface ToolTrigger {
  id: string
  workflowId: string
  node: string | null
  state: string
  executionCount: number
  config: { tool: string }
}

export function useLinks(tool: string) {
  const select = (triggers: ToolTrigger[]) => triggers.filter(({ config }) => config.tool === tool)
  return useAll<ToolTrigger>('/v1/workflow-triggers', { type: 'tool' }, { select })
}
