import { Combobox, useCombobox } from '@mantine/core'
import { IconBraces } from '@tabler/icons-react'
import { IconButton } from '@/ui/IconButton'
import { formatsFor, writeChip } from '../values/chips'
import type { Entry } from '../values/entries'
import { ValueTree } from '../values/ValueTree'
import { useT } from './texts'

/** A value is picked for people to read, to be passed on as it is, to be gone through by a loop, or to be tested. */
export type Purpose = 'prose' | 'value' | 'list' | 'test'

const SUITS: Record<Purpose, (entry: Entry) => boolean> = {
  prose: ({ shape }) => shape.type !== 'object' && !(shape.type === 'list' && shape.item?.type === 'object'),
  value: () => true,
  test: ({ shape, isWritten }) => shape.type !== 'object' && !isWritten,
  list: ({ shape }) => shape.type === 'list' || shape.type === 'any',
}

interface Props {
  onPick: (expression: string) => void
  purpose?: Purpose
  label?: string
}

export function VariablePicker({ onPick, purpose = 'prose', label }: Props) {
  const t = useT()
  const combobox = useCombobox()
  function pick({ expression: path, shape, isWritten }: Entry) {
    const [format = ''] = purpose === 'prose' && !isWritten ? formatsFor(path, shape) : []
    combobox.closeDropdown()
    onPick(writeChip({ path, format, fallback: shape.isOptional && purpose !== 'test' ? null : undefined }))
  }
  return (
    // Its first option is scrolled to before it has been placed, which would take a page to its top unless it is fixed.
    <Combobox store={combobox} width={340} position="bottom-end" floatingStrategy="fixed" keepMounted={false}>
      <Combobox.Target withAriaAttributes={false} withKeyboardNavigation={false}>
        <IconButton
          icon={IconBraces}
          label={label ?? t('insertVariable')}
          size={26}
          color="brand"
          aria-expanded={combobox.dropdownOpened}
          onClick={() => combobox.toggleDropdown()}
        />
      </Combobox.Target>
      <Combobox.Dropdown>
        <ValueTree combobox={combobox} canPick={SUITS[purpose]} onPick={pick} />
      </Combobox.Dropdown>
    </Combobox>
  )
}
