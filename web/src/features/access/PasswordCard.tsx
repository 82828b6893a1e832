import { Button, Card, Stack, Text, Title } from '@mantine/core'
import { useForm } from '@mantine/form'
import { api } from '@/api/client'
import { useAction } from '@/api/queries'
import { fieldErrors } from '@/i18n/problems'
import { ErrorAlert } from '@/ui/ErrorAlert'
import { notify } from '@/ui/notify'
import { PasswordField } from './PasswordField'
import { useT } from './texts'

export function PasswordCard() {
  const t = useT()
  const form = useForm({ initialValues: { current: '', password: '' } })
  const change = useAction(() => api.post('/v1/session/password', form.values), {
    onSuccess: () => {
      form.reset()
      notify(t('passwordChanged'))
    },
    onError: (error) => form.setErrors(fieldErrors(error)),
  })
  return (
    <Card p="lg" component="form" onSubmit={form.onSubmit(() => change.mutate())}>
      <Stack>
        <Title order={2}>{t('password')}</Title>
        <PasswordField label={t('currentPassword')} {...form.getInputProps('current')} />
        <PasswordField isNew label={t('newPassword')} {...form.getInputProps('password')} />
        <ErrorAlert error={change.error} except={['current', 'password']} />
        <Text size="xs" c="dimmed">
          {t('changeHelp')}
        </Text>
        <Button type="submit" variant="default" w="fit-content" loading={change.isPending}>
          {t('changePassword')}
        </Button>
      </Stack>
    </Card>
  )
}
