import { Code, NativeSelect } from '@mantine/core'
import { useState } from 'react'
import { useNavigate } from 'react-router'
import { api } from '@/api/client'
import { writeJson } from '@/api/json'
import { fill } from '@/api/operations'
import { useCan } from '@/api/session'
import { fieldErrors } from '@/i18n/problems'
import { DeleteButton } from '@/ui/DeleteButton'
import { Edited, EditorPage } from '@/ui/EditorPage'
import { SETTLED } from '@/ui/LeaveGuard'
import { NameCard } from '@/ui/NameCard'
import { idFor, nameFor } from '@/ui/names'
import { refuse } from '@/ui/refuse'
import { Section } from '@/ui/Section'
import { useSave } from '@/ui/useSave'
import { keyOf } from '@/workflow/expressions'
import { fieldOptions, readCollection, titleOf, type Collection, type CollectionField } from './collection'
import { FieldRows } from './FieldRows'
import { useT } from './texts'

export default function FieldsPage() {
  return (
    <Edited addressOf={(id) => fill('/v1/collections/{id}', { id })}>
      {(saved) => <Editor saved={saved && readCollection(saved)} />}
    </Edited>
  )
}

/** A new field takes its name from its label. A saved one keeps its name, so that no workflow loses it. */
function named(fields: CollectionField[]): CollectionField[] {
  const taken = ['id', ...fields.map(({ name }) => name)]
  return fields.map((field) => {
    if (field.name) return field
    const name = nameFor(field.label ?? '', taken)
    taken.push(name)
    return { ...field, name }
  })
}

function Editor({ saved }: { saved?: Collection }) {
  const [t, canEdit, navigate] = [useT(), useCan('editor'), useNavigate()]
  const [name, setName] = useState(saved?.name ?? '')
  const [description, setDescription] = useState(saved?.description ?? '')
  const [rows, setRows] = useState(saved?.fields ?? [{ name: '', label: t('member'), type: 'member' as const }])
  const fields = named(rows)
  const owners = fields.filter(({ name, type }) => name && type === 'member')
  const hadNoOwner = !saved?.memberField && saved?.fields.some(({ type }) => type === 'member')
  const [owner, setOwner] = useState(hadNoOwner ? '' : saved?.memberField)
  const memberField = owner === '' ? undefined : (owners.find(({ name }) => name === owner) ?? owners[0])?.name
  const document = { name, description, fields, memberField }

  const { save, isDirty } = useSave(writeJson(document), async (put) => {
    const unnamed = fields.map((field, place) => [`fields.${place}.name`, !field.name && t('unnamed')])
    refuse({ name: !saved && !name.trim() && t('unnamed'), ...Object.fromEntries(unnamed) })
    const id =
      saved?.id ?? idFor(name, ['member', 'members', ...(await api.all('/v1/collections')).map(({ id }) => id)])
    await put(fill('/v1/collections/{id}', { id }), document)
    await navigate(`/collections/${id}`, SETTLED)
  })
  const errors = fieldErrors(save.error)

  function change(rows: CollectionField[]) {
    // Problems are told by place, and places move.
    if (save.isError) save.reset()
    setRows(rows)
  }
  const actions = saved && canEdit && (
    <DeleteButton
      path={fill('/v1/collections/{id}', { id: saved.id })}
      name={titleOf(saved)}
      warning={t('deleteWarning')}
      onDeleted={() => navigate('/collections', SETTLED)}
    />
  )
  const aside = (
    <Section title={t('inTemplates')}>
      <Code block>{fields.flatMap(({ name }) => (name ? `{{ ${keyOf('record', name)} }}` : [])).join('\n')}</Code>
    </Section>
  )
  return (
    <EditorPage
      {...{ actions, aside, save, isDirty, canEdit }}
      title={saved ? t('fields') : t('new')}
      back={
        saved ? { to: `/collections/${saved.id}`, label: titleOf(saved) } : { to: '/collections', label: t('title') }
      }
      fields={Object.keys(errors).filter((path) => /(^|\.)(name|options|collection)$/.test(path))}
    >
      <NameCard
        {...{ name, description }}
        onName={setName}
        onDescription={setDescription}
        example={t('nameExample')}
        error={errors.name}
        autoFocus={!saved}
      />
      <Section title={t('fields')} help={t('fieldsHelp')}>
        <FieldRows fields={rows} onChange={change} errors={errors} />
        {owners.length > 0 && (
          <NativeSelect
            label={t('owner')}
            description={t('ownerHelp')}
            data={[...fieldOptions(owners), { value: '', label: t('nobody') }]}
            value={memberField ?? ''}
            onChange={(event) => setOwner(event.target.value)}
          />
        )}
      </Section>
    </EditorPage>
  )
}
