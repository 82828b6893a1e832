import { Button, Popover } from '@mantine/core'
import { IconAlertCircle, IconAlertTriangle } from '@tabler/icons-react'
import { useState } from 'react'
import { useFindings } from '../draft/findings'
import { FindingList } from './FindingList'
import { useT } from './texts'

export function FindingsButton({ onShowNode }: { onShowNode: () => void }) {
  const [t, { list }] = [useT(), useFindings()]
  const [isOpen, setOpen] = useState(false)
  if (!list.length) return null
  const hasErrors = list.some((found) => found.isError)
  const Icon = hasErrors ? IconAlertCircle : IconAlertTriangle
  return (
    <Popover opened={isOpen} onChange={setOpen} width={380} trapFocus>
      <Popover.Target>
        <Button
          variant="light"
          color={hasErrors ? 'red' : 'yellow'}
          size="xs"
          leftSection={<Icon size={16} />}
          onClick={() => setOpen(!isOpen)}
        >
          {t(hasErrors ? 'errors' : 'warnings', { count: list.length })}
        </Button>
      </Popover.Target>
      <Popover.Dropdown p={6} mah={360} style={{ overflowY: 'auto' }}>
        <FindingList
          findings={list}
          onShowNode={() => {
            setOpen(false)
            onShowNode()
          }}
        />
      </Popover.Dropdown>
    </Popover>
  )
}
