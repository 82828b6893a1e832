import type { JsonObject } from '@/api/json'
import type { Project } from '@/api/types'
import type { WorkflowDocument, WorkflowNode } from '@/workflow/document'

/** A new node, with what nearly everyone would fill in first. */
export function blankNode(type: string, document: WorkflowDocument, project: Project): WorkflowNode {
  const blanks: Record<string, JsonObject> = {
    schedule_trigger: {
      rules: [{ kind: 'days', hour: 9 }],
      timezone: document.timezone ?? project.timezone,
      active: false,
    },
    event_trigger: { event: 'member.created' },
    form_trigger: { fields: [{ name: 'name', type: 'text', required: true }] },
    send_message: { channel: 'email' },
    wait_delay: { duration: '1d' },
    switch: { cases: [{ to: [] }] },
    split: { branches: [{ to: [] }, { to: [] }] },
    group: { nodes: [] },
  }
  return { type, ...blanks[type] }
}
