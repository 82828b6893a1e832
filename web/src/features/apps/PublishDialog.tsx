import {
  Alert,
  Button,
  Checkbox,
  Group,
  Modal,
  Select,
  SimpleGrid,
  Stack,
  Switch,
  Textarea,
  TextInput,
} from '@mantine/core'
import { useForm } from '@mantine/form'
import { useAnswer } from '@/api/asking'
import { api } from '@/api/client'
import { fill } from '@/api/operations'
import { useAction, useAll } from '@/api/queries'
import type { Models } from '@/api/types'
import { useCommon } from '@/i18n/common'
import { asSentence, fieldErrors } from '@/i18n/problems'
import { ErrorAlert } from '@/ui/ErrorAlert'
import { notify } from '@/ui/notify'
import { RateField } from '@/ui/RateInput'
import { titleOf } from '@/workflow/document'
import { inputsOnOffer, type App } from './app'
import { useT } from './texts'

const USUAL_LIMIT = '60/1m'

interface Props {
  /** The one to publish again. */
  app?: App
  taken: string[]
  onClose: () => void
}

export function PublishDialog({ app, taken, onClose }: Props) {
  const [t, common] = [useT(), useCommon()]
  const form = useForm({
    initialValues: {
      workflowId: app?.workflowId ?? '',
      version: String(app?.version ?? ''),
      slug: app?.slug ?? '',
      title: app?.title ?? '',
      description: app?.description ?? '',
      /** Null for all that are on offer. */
      chosen: app?.inputs.map(({ name }) => name) ?? null,
      isPublic: app?.access === 'public',
      rateLimit: app?.rateLimit ?? USUAL_LIMIT,
    },
    validate: {
      slug: (slug) =>
        !/^[\w-]{1,100}$/.test(slug) ? t('badSlug') : !app && taken.includes(slug) ? t('slugTaken') : null,
    },
  })
  const { slug, chosen, isPublic, version, ...settings } = form.values
  const workflows = useAll('/v1/workflows').data ?? []
  const versionsPath = settings.workflowId ? fill('/v1/workflows/{id}/versions', { id: settings.workflowId }) : null
  const versions = useAll(versionsPath).data ?? []
  const document = versions.find((one) => String(one.version) === version)?.document
  const offered = inputsOnOffer(app?.inputs ?? [], document)
  const inputs = offered.filter(({ name }) => chosen?.includes(name) ?? true)
  const publish = useAction(
    () =>
      api.put(fill('/v1/apps/{slug}', { slug }), {
        ...settings,
        version: Number(version),
        inputs,
        access: isPublic ? 'public' : 'users',
      }),
    {
      onSuccess: () => {
        notify(t('published'))
        onClose()
      },
      onError: (error) => form.setErrors(fieldErrors(error)),
    },
  )

  function choose(id: string | null) {
    const workflow = workflows.find((one) => one.id === id)
    if (!workflow) return
    const words = { title: titleOf(workflow.document), slug: workflow.id }
    form.setValues({ ...words, workflowId: workflow.id, version: String(workflow.version), chosen: null })
  }

  return (
    <Modal opened onClose={onClose} title={app ? t('change', { name: app.title }) : t('new')} size="lg">
      <form onSubmit={form.onSubmit(() => publish.mutate())}>
        <Stack>
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            <Select
              {...form.getInputProps('workflowId')}
              label={t('workflow')}
              data={workflows.map(({ id, document }) => ({ value: id, label: titleOf(document) }))}
              onChange={choose}
              disabled={!!app}
              searchable
              required
            />
            <Select
              {...form.getInputProps('version')}
              label={t('version')}
              description={t('versionHelp')}
              inputWrapperOrder={['label', 'input', 'description', 'error']}
              data={versions.map(({ version }, index) => ({
                value: String(version),
                label: index ? String(version) : t('current', { version }),
              }))}
              allowDeselect={false}
            />
          </SimpleGrid>
          <TextInput {...form.getInputProps('title')} label={t('heading')} />
          <Textarea {...form.getInputProps('description')} label={common('description')} />
          {document && (
            <Checkbox.Group
              label={t('inputs')}
              description={t(offered.length ? 'inputsHelp' : 'noInputs')}
              value={inputs.map(({ name }) => name)}
              onChange={(names) => form.setFieldValue('chosen', names)}
            >
              {offered.map(({ name, label }) => (
                <Checkbox key={name} value={name} label={label ?? name} mt="xs" />
              ))}
            </Checkbox.Group>
          )}
          {document && <Lacking workflowId={settings.workflowId} version={Number(version)} inputs={inputs} />}
          <TextInput {...form.getInputProps('slug')} label={t('slug')} disabled={!!app} required />
          <RateField
            label={t('rateLimit')}
            error={form.errors.rateLimit}
            usual={USUAL_LIMIT}
            value={settings.rateLimit}
            onChange={(rate = USUAL_LIMIT) => form.setFieldValue('rateLimit', rate)}
          />
          <Switch {...form.getInputProps('isPublic', { type: 'checkbox' })} label={t('isPublic')} />
          <ErrorAlert error={publish.error} except={Object.keys(form.values)} />
          <Group justify="flex-end" gap="xs">
            <Button variant="default" onClick={onClose}>
              {common('cancel')}
            </Button>
            <Button type="submit" loading={publish.isPending} disabled={!document}>
              {t('publish')}
            </Button>
          </Group>
        </Stack>
      </form>
    </Modal>
  )
}

function Lacking(publication: Models['Publication']) {
  const [t, warnings] = [useT(), useAnswer('/v1/app-checks', publication).data?.warnings]
  if (!warnings?.length) return null
  return (
    <Alert color="yellow" title={t('lacking')}>
      {warnings.map(({ message }) => (
        <div key={message}>{asSentence(message)}.</div>
      ))}
    </Alert>
  )
}
