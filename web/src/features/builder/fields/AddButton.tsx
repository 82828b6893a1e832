import { Button } from '@mantine/core'
import { IconPlus } from '@tabler/icons-react'

export function AddButton({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    <Button variant="light" size="xs" w="fit-content" leftSection={<IconPlus size={14} />} onClick={onClick}>
      {label}
    </Button>
  )
}
