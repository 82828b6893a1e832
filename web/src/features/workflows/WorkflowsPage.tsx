import { useAll } from '@/api/queries'
import { WorkflowGraph } from '@/graph/WorkflowGraph'
import { Loaded } from '@/ui/Loaded'
import { Page } from '@/ui/Page'
import { titleOf, type Workflow } from '@/workflow/document'

export default function WorkflowsPage() {
  return (
    <Loaded query={useAll<Workflow>('/v1/workflows')}>
      {(workflows) =>
        workflows.map(({ id, document }) => (
          <Page key={id} title={titleOf(document)}>
            <div style={{ height: 700 }}>
              <WorkflowGraph document={document} />
            </div>
          </Page>
        ))
      }
    </Loaded>
  )
}
