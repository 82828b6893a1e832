import { Button, Radio, Stack } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useState } from 'react'
import { fieldErrors, problemsOf } from '@/i18n/problems'
import { ErrorAlert } from '@/ui/ErrorAlert'
import { Doorway } from './Doorway'
import { EmailField } from './EmailField'
import { useEntering } from './entering'
import { PasswordField } from './PasswordField'
import { useT } from './texts'

export default function LoginPage() {
  const t = useT()
  const form = useForm({ initialValues: { email: '', password: '' } })
  const [projects, setProjects] = useState<string[]>([])
  const [project, setProject] = useState<string>()
  const login = useEntering('/v1/session', (error) => {
    const choices = problemsOf(error).flatMap(({ path, message }) => (path === 'project' ? [message] : []))
    form.setErrors(fieldErrors(error))
    setProjects(choices)
    setProject(choices[0])
  })
  return (
    <Doorway
      title={t('signIn')}
      text={t('signInHelp')}
      onSubmit={form.onSubmit((values) => login.mutate({ ...values, project }))}
      footer={
        <>
          <span>{t('forgot')}</span>
          <span>{t('firstTime')}</span>
        </>
      }
    >
      <ErrorAlert error={login.error} except={['email', 'password', 'project']} />
      <EmailField autoFocus {...form.getInputProps('email')} />
      <PasswordField {...form.getInputProps('password')} />
      {project && (
        <Radio.Group label={t('project')} value={project} onChange={setProject}>
          <Stack gap="xs" mt={6}>
            {projects.map((id) => (
              <Radio key={id} value={id} label={id} />
            ))}
          </Stack>
        </Radio.Group>
      )}
      <Button type="submit" mt={4} loading={login.isPending || login.isSuccess}>
        {t('signIn')}
      </Button>
    </Doorway>
  )
}
