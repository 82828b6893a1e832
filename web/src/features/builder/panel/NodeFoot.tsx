import { Button, Group } from '@mantine/core'
import { IconPlayerPlay, IconPlus } from '@tabler/icons-react'
import { useState } from 'react'
import { shownPortsOf } from '@/workflow/links'
import { useDraftStore, useTypes } from '../draft/store'
import { RunDialog } from '../editor/RunDialog'
import { useNode } from './NodeField'
import { useT } from './texts'

/** The ways on that are still free, and a run of this node's branch. */
export function NodeFoot() {
  const [t, store, catalogue] = [useT(), useDraftStore(), useTypes()]
  const { id, node } = useNode()
  const [isRunning, setRunning] = useState(false)
  const ports = shownPortsOf(catalogue, node)
  const free = ports.filter((port) => !port.targets.length).slice(0, 2)
  return (
    <Group gap={6} flex={1}>
      {free.map(({ path, label }) => (
        <Button
          key={path}
          size="xs"
          flex="1 1 auto"
          leftSection={<IconPlus size={14} />}
          aria-label={ports.length > 1 ? `${t('nextStep')} (${label})` : undefined}
          onClick={() => store.setSide({ kind: 'palette', anchor: { source: id, port: path } })}
        >
          {ports.length > 1 ? label : t('nextStep')}
        </Button>
      ))}
      <Button
        size="xs"
        flex="1 1 auto"
        variant="default"
        leftSection={<IconPlayerPlay size={14} />}
        onClick={() => setRunning(true)}
      >
        {t('runFromHere')}
      </Button>
      {isRunning && <RunDialog from={id} onClose={() => setRunning(false)} />}
    </Group>
  )
}
