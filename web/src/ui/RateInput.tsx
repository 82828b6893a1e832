import { Box, Group, Input, NativeSelect, Text, type InputWrapperProps } from '@mantine/core'
import { useId, useState, type ReactNode } from 'react'
import { readRate } from '@/i18n/durations'
import { useFormat } from '@/i18n/format'
import { defineTexts } from '@/i18n/texts'
import { NumberInput } from './NumberInput'

const useT = defineTexts({ atMost: 'At most', window: 'Period', per: 'every {window}' })

const WINDOWS = [1, 60, 3_600, 86_400]

interface Props {
  /** It is a limit such as `20/1m`, or `/1m` while its number is blank. */
  value: string
  onChange: (value: string) => void
  /** The periods to choose from, in seconds. */
  windows?: number[]
  /** They end the row. */
  children?: ReactNode
}

/** Asks for a limit as a number and a period. */
export function RateInput({ value, onChange, windows = WINDOWS, children }: Props) {
  const [t, format, { limit, window, seconds }] = [useT(), useFormat(), readRate(value)]
  return (
    <Group gap="xs">
      <Text size="sm">{t('atMost')}</Text>
      <NumberInput
        w={80}
        aria-label={t('atMost')}
        whole
        min={1}
        value={limit}
        onChange={(limit) => onChange(`${limit ?? ''}/${window}`)}
      />
      <NativeSelect
        aria-label={t('window')}
        data={[...new Set([...windows, seconds])].map((seconds) => ({
          value: `${seconds}s`,
          label: t('per', { window: format.duration(seconds) }),
        }))}
        value={`${seconds}s`}
        onChange={(event) => onChange(`${limit}/${event.target.value}`)}
      />
      {children}
    </Group>
  )
}

interface FieldProps extends Pick<InputWrapperProps, 'label' | 'description' | 'error'> {
  value?: string
  /** It is given undefined while the number is blank, which stands for the usual limit. */
  onChange: (value: string | undefined) => void
  usual: string
}

/** Asks for the one limit of something that always has one. */
export function RateField({ value, onChange, usual, ...caption }: FieldProps) {
  const id = useId()
  // The period that was chosen stays while its number is typed anew.
  const [blank, setBlank] = useState<string>()
  const rate = value ?? usual

  function change(changed: string) {
    const isBlank = !readRate(changed).limit
    setBlank(isBlank ? changed : undefined)
    onChange(isBlank ? undefined : changed)
  }
  return (
    <Input.Wrapper
      {...caption}
      id={id}
      labelElement="div"
      role="group"
      aria-labelledby={`${id}-label`}
      onBlur={(event) => !event.currentTarget.contains(event.relatedTarget) && setBlank(undefined)}
    >
      <Box my={5}>
        <RateInput value={rate === usual ? (blank ?? rate) : rate} onChange={change} />
      </Box>
    </Input.Wrapper>
  )
}
