import { titleOf } from '@/workflow/document'
import { useWorkflows } from '../builder/calls'

/** Gives a workflow's name by its id. */
export function useWorkflowName() {
  const workflows = useWorkflows().data
  return (id: string) => {
    const workflow = workflows?.find((one) => one.id === id)
    return workflow ? titleOf(workflow.document) : id
  }
}
