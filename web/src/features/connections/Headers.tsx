import { Group, Input, Stack, TextInput } from '@mantine/core'
import { IconX } from '@tabler/icons-react'
import { useState } from 'react'
import { isObject, textOf } from '@/api/json'
import { useCommon } from '@/i18n/common'
import { IconButton } from '@/ui/IconButton'
import type { ValueProps } from '@/ui/TypedInput'
import { AddButton } from '../builder/fields/AddButton'
import { useT } from './texts'

interface Header {
  name: string
  typed: string
  /** What the server shows in place of a saved value, and takes back as "no change". */
  mark?: string
}

export function Headers({ value, onChange, ...wrapper }: ValueProps) {
  const [t, common] = [useT(), useCommon()]
  const [headers, setHeaders] = useState<Header[]>(() =>
    Object.entries(isObject(value) ? value : {}).map(([name, mark]) => ({ name, typed: '', mark: textOf(mark) })),
  )

  function change(headers: Header[]) {
    setHeaders(headers)
    const given = headers.filter(({ name, typed }) => name || typed)
    onChange(Object.fromEntries(given.map(({ name, typed, mark = '' }) => [name.trim(), typed || mark])))
  }
  return (
    <Input.Wrapper {...wrapper} labelElement="div" style={{ gridColumn: '1 / -1' }}>
      <Stack gap="xs" my={6}>
        {headers.map((header, place) => (
          <Group key={place} gap="xs" wrap="nowrap">
            <TextInput
              flex={2}
              aria-label={t('header')}
              placeholder="Authorization"
              readOnly={!!header.mark}
              value={header.name}
              onChange={(event) => change(headers.with(place, { ...header, name: event.target.value }))}
            />
            <TextInput
              flex={3}
              type="password"
              autoComplete="new-password"
              aria-label={t('value')}
              placeholder={header.mark ? t('kept') : 'Bearer …'}
              value={header.typed}
              onChange={(event) => change(headers.with(place, { ...header, typed: event.target.value }))}
            />
            <IconButton icon={IconX} label={common('remove')} onClick={() => change(headers.toSpliced(place, 1))} />
          </Group>
        ))}
        <AddButton label={t('addHeader')} onClick={() => change([...headers, { name: '', typed: '' }])} />
      </Stack>
    </Input.Wrapper>
  )
}
