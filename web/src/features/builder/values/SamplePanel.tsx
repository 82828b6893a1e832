import { Alert, Button, Code, Group, Input, Loader, Text, Textarea } from '@mantine/core'
import { useQueryClient } from '@tanstack/react-query'
import { useEffect, useState } from 'react'
import { api } from '@/api/client'
import { parseExactJson, textOf, writeJson, type Json } from '@/api/json'
import { fill } from '@/api/operations'
import { useAction } from '@/api/queries'
import { useFormat } from '@/i18n/format'
import { asSentence } from '@/i18n/problems'
import { confirm } from '@/ui/confirm'
import { unplace } from '../draft/edits'
import { useDraft, useDraftStore } from '../draft/store'
import { useSaving } from '../editor/saving'
import classes from '../fields/fields.module.css'
import { useSheetNames } from '../fields/sheets'
import { useNode } from '../panel/NodeField'
import type { Shape } from './chips'
import { useT } from './texts'
import { SHAPES, useValues } from './useValues'

const ASK_EVERY = 1_500
const LISTENS_FOR = 600_000
/** A person pastes only the part of an output that comes from outside. */
const OPEN_PARTS = ['body', 'data', 'items', 'rows']

/** Shows where a node's sample came from, and takes a new one: from a test call, a try or a paste. */
export function SamplePanel() {
  const [t, format, { shapes }, { id, node, type }] = [useT(), useFormat(), useValues(), useNode()]
  const [store, saving, workflow] = [useDraftStore(), useSaving(), useDraft((draft) => draft.saved.id)]
  const [isPasting, setPasting] = useState(false)
  const at = { id: workflow, node: id }
  const listening = useListening(writeJson([shapes?.sample, shapes?.output]))
  const listen = useAction(async () => {
    // A webhook has no address until it has been saved.
    if (store.getState().saved.document.nodes[id]?.type !== node.type && !(await saving.save())) return
    await api.post(fill('/v1/workflows/{id}/samples/{node}/listen', at))
    listening.start()
  })
  const trial = useAction(() =>
    api.post(fill('/v1/workflows/{id}/samples/{node}/try', at), { nodes: unplace(store.getState().document).nodes }),
  )
  const part = OPEN_PARTS.find((name) => shapes?.output?.fields?.[name])
  const paste = useAction(
    (value: Json) =>
      api.put(fill('/v1/workflows/{id}/samples/{node}', at), { value: part ? { [part]: value } : value }),
    { onSuccess: () => setPasting(false) },
  )
  const forget = useAction(() => api.delete(fill('/v1/workflows/{id}/samples/{node}', at)))
  const { columns } = useSheetNames()
  if (!shapes?.takesSample) return null

  const { sample, output } = shapes
  function tryOut() {
    if (['', 'GET', 'HEAD'].includes(textOf(node.method).toUpperCase())) return trial.mutate()
    confirm({ title: `${t('try')}?`, text: t('tryHelp'), action: t('try'), onConfirm: trial.mutate })
  }
  const names = sample ? namesIn(part ? output?.fields?.[part] : output) : ''
  const small = { size: 'xs', variant: 'light' } as const
  return (
    <Input.Wrapper label={t('sample')} description={t('sampleHelp')} labelElement="div">
      <div className={classes.box} style={{ marginTop: 5 }}>
        <div role="status">
          {listening.isOn ? (
            <Group gap="xs" wrap="nowrap">
              <Loader size="xs" />
              <Text size="sm">{t('listening')}</Text>
            </Group>
          ) : (
            sample && <Text size="sm">{t(sample.source, { when: format.dateTime(sample.at) })}</Text>
          )}
        </div>
        {names && <Code>{names}</Code>}
        {trial.data?.message && (
          <Alert color="red" p="xs">
            {asSentence(trial.data.message)}
          </Alert>
        )}
        <Group gap={6}>
          {type.category === 'trigger' && (
            <Button
              {...small}
              loading={listen.isPending}
              onClick={listening.isOn ? listening.stop : () => listen.mutate()}
            >
              {t(listening.isOn ? 'stop' : 'listen')}
            </Button>
          )}
          {node.type === 'http_request' && (
            <Button {...small} loading={trial.isPending} onClick={tryOut}>
              {t('try')}
            </Button>
          )}
          {columns.length > 0 && (
            <Button
              {...small}
              onClick={() => paste.mutate([Object.fromEntries(columns.map(({ value }) => [value, '']))])}
            >
              {t('useColumns')}
            </Button>
          )}
          <Button {...small} variant="subtle" aria-expanded={isPasting} onClick={() => setPasting(!isPasting)}>
            {t('paste')}
          </Button>
          {sample && sample.source !== 'recent' && (
            <Button {...small} variant="subtle" color="gray" onClick={() => forget.mutate()}>
              {t('forget')}
            </Button>
          )}
        </Group>
        {isPasting && <Pasting onPasted={paste.mutate} />}
      </div>
    </Input.Wrapper>
  )
}

function namesIn(shape: Shape | null | undefined): string {
  const names = Object.entries((shape?.item ?? shape)?.fields ?? {}).flatMap(([name, one]) => (one.isRare ? [] : name))
  return names.slice(0, 12).join(', ') + (names.length > 12 ? ', …' : '')
}

/** Asks for the shapes again and again, until what is `known` of the node has changed. */
function useListening(known: string) {
  const client = useQueryClient()
  const [from, setFrom] = useState<string | null>(null)
  if (from !== null && from !== known) setFrom(null)
  const isOn = from === known
  useEffect(() => {
    if (!isOn) return
    const asking = setInterval(
      () => void client.invalidateQueries({ queryKey: [SHAPES] }, { cancelRefetch: false }),
      ASK_EVERY,
    )
    const ending = setTimeout(() => setFrom(null), LISTENS_FOR)
    return () => {
      clearInterval(asking)
      clearTimeout(ending)
    }
  }, [isOn, client])
  return { isOn, start: () => setFrom(known), stop: () => setFrom(null) }
}

function Pasting({ onPasted }: { onPasted: (value: Json) => void }) {
  const t = useT()
  const [text, setText] = useState('')
  const [isWrong, setWrong] = useState(false)
  function keep() {
    try {
      onPasted(parseExactJson(text))
    } catch {
      setWrong(true)
    }
  }
  return (
    <>
      <Textarea
        className={classes.code}
        label={t('pasteLabel')}
        autoFocus
        rows={6}
        spellCheck={false}
        error={isWrong && t('badJson')}
        value={text}
        onChange={(event) => {
          setText(event.target.value)
          setWrong(false)
        }}
      />
      <Button size="xs" onClick={keep}>
        {t('keep')}
      </Button>
    </>
  )
}
