import { Text } from '@mantine/core'
import { useSetState } from '@mantine/hooks'
import { api, url } from '@/api/client'
import type { JsonObject } from '@/api/json'
import { useAction } from '@/api/queries'
import type { Member } from '@/api/types'
import { fieldErrors } from '@/i18n/problems'
import { FormModal } from '@/ui/FormModal'
import { notify } from '@/ui/notify'
import { plain } from '@/ui/search'
import { TypedInput, type ValueType } from '@/ui/TypedInput'
import { nameOf } from './fields'
import { useT } from './texts'

interface Question {
  name: string
  type?: string
  label?: string
  required?: boolean
  options?: (string | number)[]
}

export interface ManualTrigger {
  id: string
  workflowId: string
  node: string
  state: string
  config: { inputs?: Question[] }
}

/** A trigger's inputs come as their author wrote them, in any spelling that the server reads. */
const SPELLINGS: [ValueType, string[]][] = [
  ['long_text', ['longtext', 'textarea', 'multiline', 'paragraph', 'textolongo', 'paragrafo']],
  ['number', ['number', 'numeric', 'integer', 'int', 'float', 'decimal', 'numero']],
  ['boolean', ['boolean', 'bool', 'checkbox', 'yesno', 'booleano', 'simnao']],
  ['date', ['date', 'data']],
]

function typeOf(written = ''): ValueType {
  const word = plain(written).replace(/[\s_/-]/g, '')
  return SPELLINGS.find(([, words]) => words.includes(word))?.[0] ?? 'text'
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
      {questions.map(({ name, type, label, required, options }) => (
        <TypedInput
          key={name}
          type={typeOf(type)}
          options={options}
          label={label ?? name}
          withAsterisk={required}
          error={errors[`input.${name}`]}
          value={input[name]}
          onChange={(value) => answer({ [name]: value })}
        />
      ))}
    </FormModal>
  )
}
