import { PasswordInput, type PasswordInputProps } from '@mantine/core'
import { useT } from './texts'

export function PasswordField({ isNew, ...rest }: PasswordInputProps & { isNew?: boolean }) {
  const t = useT()
  return (
    <PasswordInput
      label={t('password')}
      description={isNew && t('passwordHelp')}
      autoComplete={isNew ? 'new-password' : 'current-password'}
      required
      withAsterisk={false}
      visibilityToggleButtonProps={{ 'aria-label': t('showPassword'), tabIndex: 0 }}
      {...rest}
    />
  )
}
