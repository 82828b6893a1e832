import { NativeSelect, NumberInput, TagsInput, TextInput, Textarea } from '@mantine/core'
import { useState, type ReactNode } from 'react'
import { parseJson, textOf, type Json } from '@/api/json'
import { useLocale } from '@/i18n/locale'
import { defineTexts } from '@/i18n/texts'

export const useAnswers = defineTexts({ true: ['Yes', 'Sim'], false: ['No', 'Não'] })

export type ValueType = 'text' | 'long_text' | 'number' | 'date' | 'boolean' | 'list'

export interface ValueProps {
  /** Undefined when it is blank. */
  value: Json | undefined
  onChange: (value: Json | undefined) => void
  label?: string
  'aria-label'?: string
  description?: ReactNode
  placeholder?: string
  withAsterisk?: boolean
  error?: string
}

/** The control that suits a type of value, or a choice among `options`. */
export function TypedInput({ type, options, ...props }: ValueProps & { type: ValueType; options?: Json[] }) {
  const { value, onChange, ...rest } = props
  if (options || type === 'boolean') return <Choice options={options ?? [true, false]} {...props} />
  if (type === 'number') return <Amount {...props} />
  if (type === 'list') {
    const items = Array.isArray(value) ? value.map(textOf) : []
    return <TagsInput value={items} onChange={(list) => onChange(list.length ? list : undefined)} {...rest} />
  }
  const text = {
    value: textOf(value),
    onChange: (event: { target: { value: string } }) => onChange(event.target.value || undefined),
  }
  if (type === 'long_text') return <Textarea autosize minRows={2} {...text} {...rest} />
  return <TextInput type={type} {...text} {...rest} />
}

function Choice({ options, value, onChange, ...rest }: ValueProps & { options: Json[] }) {
  const answer = useAnswers()
  const data = options.map((option) => ({
    value: textOf(option),
    label: typeof option === 'boolean' ? answer(`${option}`) : textOf(option),
  }))
  return (
    <NativeSelect
      data={[{ value: '', label: '—' }, ...data]}
      value={textOf(value)}
      onChange={(event) => onChange(options.find((option) => textOf(option) === event.target.value))}
      {...rest}
    />
  )
}

/** It keeps what is typed, which on the way to a number may be `-` or `1,`. */
function Amount({ value, onChange, ...rest }: ValueProps) {
  const locale = useLocale()
  const [typed, setTyped] = useState<string | number>(textOf(value))
  function change(next: string | number) {
    setTyped(next)
    const isWhole = /^-?[1-9]\d*$/.test(`${next}`)
    onChange(isWhole ? parseJson(`${next}`) : /\d/.test(`${next}`) ? Number(next) : undefined)
  }
  const separator = locale === 'pt-BR' ? ',' : '.'
  return (
    <NumberInput
      hideControls
      decimalSeparator={separator}
      allowedDecimalSeparators={[separator]}
      value={typed}
      onChange={change}
      {...rest}
    />
  )
}
