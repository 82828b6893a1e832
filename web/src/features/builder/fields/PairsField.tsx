import { Autocomplete, Box, Group, Input, Stack } from '@mantine/core'
import { IconX } from '@tabler/icons-react'
import type { Json, JsonObject } from '@/api/json'
import { useCommon } from '@/i18n/common'
import { useLocale } from '@/i18n/locale'
import { IconButton } from '@/ui/IconButton'
import { fieldName } from '@/workflow/names'
import { useUnreadable } from '../draft/store'
import { AddButton } from './AddButton'
import { captionOf, type ControlProps } from './control'
import { useMemberFields } from './suggestions'
import { useT } from './texts'
import { useLocalCopy } from './useLocalCopy'
import { ValueField } from './ValueField'

interface Pair {
  key: number
  name: string
  value: Json | undefined
}

const isBlank = ({ name, value }: Pair) => !name && value === undefined

/** An object whose keys are the user's: headers, variables, a member's fields. */
export function PairsField(props: ControlProps) {
  const [t, common, locale, memberFields] = [useT(), useCommon(), useLocale(), useMemberFields()]
  const {
    local: pairs,
    hold,
    commit,
  } = useLocalCopy(props.value, props.onChange, (value) =>
    Object.entries((value ?? {}) as JsonObject).map(([name, value], key): Pair => ({
      key,
      name,
      value: value === '' ? undefined : value,
    })),
  )
  const isMisnamed = (pair: Pair, among: Pair[]) =>
    !isBlank(pair) && (!pair.name || among.some((other) => other !== pair && other.name === pair.name))
  useUnreadable(pairs.some((pair) => isMisnamed(pair, pairs)))

  function change(pairs: Pair[]) {
    if (pairs.some((pair) => isMisnamed(pair, pairs))) return hold(pairs)
    const entries = pairs.filter((pair) => pair.name).map(({ name, value = '' }) => [name, value])
    commit(pairs, entries.length ? Object.fromEntries(entries) : undefined)
  }
  const add = () =>
    hold([...pairs, { key: Math.max(-1, ...pairs.map((pair) => pair.key)) + 1, name: '', value: undefined }])
  return (
    <Input.Wrapper {...captionOf(props)} labelElement="div">
      <Stack gap={6} my={5}>
        {pairs.map((pair, index) => (
          <Group key={pair.key} gap={4} wrap="nowrap" align="flex-start">
            <Autocomplete
              w="36%"
              aria-label={t('name')}
              placeholder={t('name')}
              autoFocus={isBlank(pair)}
              data={props.path === 'set' ? memberFields.map((field) => field.value) : []}
              renderOption={({ option }) => fieldName(option.value, locale)}
              value={pair.name}
              error={isMisnamed(pair, pairs) && t('badName')}
              onChange={(name) => change(pairs.with(index, { ...pair, name }))}
            />
            <Box flex={1}>
              <ValueField
                path=""
                schema={{}}
                aria-label={t('value')}
                value={pair.value}
                onChange={(value) => change(pairs.with(index, { ...pair, value }))}
              />
            </Box>
            <IconButton
              icon={IconX}
              label={common('remove')}
              size={26}
              mt={5}
              onClick={() => change(pairs.toSpliced(index, 1))}
            />
          </Group>
        ))}
        <AddButton label={common('add')} onClick={add} />
      </Stack>
    </Input.Wrapper>
  )
}
