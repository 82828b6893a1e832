import { useForm } from '@mantine/form'
import { LinkForm } from './LinkForm'
import { PasswordField } from './PasswordField'
import { useT } from './texts'

export default function PasswordPage() {
  const t = useT()
  const form = useForm({ initialValues: { password: '' } })
  return (
    <LinkForm path="/v1/password" form={form} title={t('choose')} text={t('chooseHelp')} action={t('saveAndEnter')}>
      <PasswordField isNew autoFocus {...form.getInputProps('password')} />
    </LinkForm>
  )
}
