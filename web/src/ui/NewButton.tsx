import { Button } from '@mantine/core'
import { IconPlus } from '@tabler/icons-react'

/** A page's main button. */
export function NewButton({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    <Button leftSection={<IconPlus size={18} />} onClick={onClick}>
      {label}
    </Button>
  )
}
