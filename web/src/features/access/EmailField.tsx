import { TextInput, type TextInputProps } from '@mantine/core'
import { useT } from './texts'

/** Not `type="email"`, which refuses accented addresses that the server takes. */
export function EmailField(props: TextInputProps) {
  const t = useT()
  return (
    <TextInput
      label={t('email')}
      inputMode="email"
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      required
      withAsterisk={false}
      {...props}
    />
  )
}
