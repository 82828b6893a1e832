import { Button, Card } from '@mantine/core'
import { IconCircleCheck } from '@tabler/icons-react'
import { Link } from 'react-router'
import { EmptyState } from '@/ui/EmptyState'
import { Counts } from './Counts'
import type { Report } from './importing'
import { RowErrors } from './RowErrors'
import { useT } from './texts'

export function ResultStep({ report, onRestart }: { report: Report; onRestart: () => void }) {
  const t = useT()
  return (
    <>
      <Card p={0}>
        <EmptyState icon={IconCircleCheck} title={t('done')}>
          <Button variant="default" onClick={onRestart}>
            {t('another')}
          </Button>
          <Button component={Link} to="/members">
            {t('see')}
          </Button>
        </EmptyState>
      </Card>
      <Counts report={report} />
      <RowErrors errors={report.errors} />
    </>
  )
}
