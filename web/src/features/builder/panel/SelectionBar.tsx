import { Button, Group, Paper, Text } from '@mantine/core'
import { IconBoxMultiple, IconCopy, IconTrash } from '@tabler/icons-react'
import { useCommon } from '@/i18n/common'
import { useCommands } from '../editor/commands'
import { useT } from './texts'

export function SelectionBar({ count }: { count: number }) {
  const [t, common, commands] = [useT(), useCommon(), useCommands()]
  return (
    <Paper withBorder shadow="md" p={6} pl="sm">
      <Group gap={4}>
        <Text size="sm" fw={550} mr="xs">
          {t('selected', { count })}
        </Text>
        <Button variant="subtle" size="xs" leftSection={<IconBoxMultiple size={16} />} onClick={commands.group}>
          {t('group')}
        </Button>
        <Button variant="subtle" size="xs" leftSection={<IconCopy size={16} />} onClick={commands.duplicate}>
          {t('duplicate')}
        </Button>
        <Button variant="subtle" size="xs" color="red" leftSection={<IconTrash size={16} />} onClick={commands.remove}>
          {common('delete')}
        </Button>
      </Group>
    </Paper>
  )
}
