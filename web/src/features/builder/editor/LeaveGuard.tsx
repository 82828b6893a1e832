import { Button, Group, Modal, Text } from '@mantine/core'
import { useWindowEvent } from '@mantine/hooks'
import { useBlocker } from 'react-router'
import { isDirty, useDraftStore } from '../draft/store'
import { useT } from './texts'

export function LeaveGuard() {
  const [t, store] = [useT(), useDraftStore()]
  const blocker = useBlocker(() => isDirty(store.getState()))
  useWindowEvent('beforeunload', (event) => isDirty(store.getState()) && event.preventDefault())
  return (
    <Modal opened={blocker.state === 'blocked'} onClose={() => blocker.reset?.()} title={t('leave')} centered>
      <Text size="sm">{t('leaveHelp')}</Text>
      <Group justify="flex-end" gap="xs" mt="lg">
        <Button variant="default" data-autofocus onClick={blocker.reset}>
          {t('stay')}
        </Button>
        <Button color="red" onClick={blocker.proceed}>
          {t('discard')}
        </Button>
      </Group>
    </Modal>
  )
}
