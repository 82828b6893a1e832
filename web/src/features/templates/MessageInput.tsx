import { Button, Group, Menu, Text, Textarea } from '@mantine/core'
import { IconChevronDown } from '@tabler/icons-react'
import { useRef } from 'react'
import { textOf } from '@/api/json'
import { useCan } from '@/api/session'
import type { ValueProps } from '@/ui/TypedInput'
import { keyOf } from '../builder/fields/variables'
import { useFieldLabel, useOwnFields } from '../members/fields'
import { useT } from './texts'

/** The text, with buttons that put a member's field where the cursor is. */
export function MessageInput({ value, onChange, error }: ValueProps) {
  const [t, label, own, canEdit] = [useT(), useFieldLabel(), useOwnFields(), useCan('editor')]
  const area = useRef<HTMLTextAreaElement>(null)

  function insert(expression: string) {
    if (!area.current) return
    area.current.setRangeText(`{{ ${expression} }}`, area.current.selectionStart, area.current.selectionEnd, 'end')
    area.current.focus()
    onChange(area.current.value)
  }
  return (
    <div>
      <Textarea
        ref={area}
        label={t('text')}
        autosize
        minRows={8}
        error={error}
        value={textOf(value)}
        onChange={(event) => onChange(event.target.value || undefined)}
      />
      {canEdit && (
        <Group gap="xs" mt="xs">
          <Text size="xs" c="dimmed">
            {t('insert')}
          </Text>
          <Button size="xs" variant="light" onClick={() => insert('member.name | first_name')}>
            {t('firstName')}
          </Button>
          <Menu position="bottom-start" returnFocus={false}>
            <Menu.Target>
              <Button size="xs" variant="light" rightSection={<IconChevronDown size={14} />}>
                {t('otherField')}
              </Button>
            </Menu.Target>
            <Menu.Dropdown mah={300} style={{ overflowY: 'auto' }}>
              {['name', 'email', 'phone', ...own].map((field) => (
                <Menu.Item key={field} onClick={() => insert(keyOf('member', field))}>
                  {label(field)}
                </Menu.Item>
              ))}
              <Menu.Item onClick={() => insert('unsubscribe_url')}>{t('unsubscribe')}</Menu.Item>
            </Menu.Dropdown>
          </Menu>
        </Group>
      )}
    </div>
  )
}
