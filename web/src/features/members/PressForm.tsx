import { Text } from '@mantine/core'
import { useSetState } from '@mantine/hooks'
import { api, url } from '@/api/client'
import type { JsonObject } from '@/api/json'
import { useAction } from '@/api/queries'
import type { Member } from '@/api/types'
import { fieldErrors } from '@/i18n/problems'
import { FormModal } from '@/ui/FormModal'
import { notify } from '@/ui/notify'
import { TypedInput } from '@/ui/TypedInput'
import type { Field } from '../inbox/task'
import { nameOf } from './fields'
import { useT } from './texts'

export interface ManualTrigger {
  id: string
  workflowId: string
  node: string
  state: string
  config: { inputs?: Field[] }
}

interface Props {
  trigger: ManualTrigger
  label: string
  workflow: string
  member: Member
  onClose: () => void
}

export function PressForm({ trigger, label, workflow, member, onClose }: Props) {
  const [t, questions] = [useT(), trigger.config.inputs ?? []]
  const [input, answer] = useSetState<JsonObject>({})
  const press = useAction(
    () => api.post(url`/v1/workflow-triggers/${trigger.id}/press`, { input, subject: member.id }),
    {
      onSuccess: () => {
        notify(t('started'))
        onClose()
      },
      onError: 'inline',
    },
  )
  const [errors, paths] = [fieldErrors(press.error), questions.map(({ name }) => `input.${name}`)]
  return (
    <FormModal title={label} submit={t('start')} action={press} fields={paths} onClose={onClose}>
      <Text size="sm">{t('pressHelp', { workflow, name: nameOf(member) })}</Text>
      {questions.map(({ name, type = 'text', label, required, options }) => (
        <TypedInput
          key={name}
          type={type === 'email' || type === 'phone' || type === 'choice' ? 'text' : type}
          options={options ?? undefined}
          label={label || name}
          withAsterisk={required}
          error={errors[`input.${name}`]}
          value={input[name]}
          onChange={(value) => answer({ [name]: value })}
        />
      ))}
    </FormModal>
  )
}
