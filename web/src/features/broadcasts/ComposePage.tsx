import { Button, Card, Grid, NativeSelect, SimpleGrid, Stack } from '@mantine/core'
import { useDebouncedValue, useId } from '@mantine/hooks'
import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { useNavigate } from 'react-router'
import { api } from '@/api/client'
import { type Json, parseExactJson, writeJson } from '@/api/json'
import { useProject } from '@/api/project'
import { useAction, useAll } from '@/api/queries'
import type { Models } from '@/api/types'
import { fieldErrors } from '@/i18n/problems'
import { confirm } from '@/ui/confirm'
import { ErrorAlert } from '@/ui/ErrorAlert'
import { LeaveGuard, SETTLED } from '@/ui/LeaveGuard'
import { MomentField } from '@/ui/MomentField'
import { localMoment } from '@/ui/moments'
import { Page } from '@/ui/Page'
import { Section } from '@/ui/Section'
import { pointAtWrongField } from '@/ui/wrongFields'
import { getIn, setIn } from '@/workflow/document'
import { channelOf, useConnectionTypes } from '../connections/connections'
import { CHANNELS, type Channel } from '../members/channels'
import { OtherParts } from '../templates/OtherParts'
import { Preview } from '../templates/preview/Preview'
import { contentOf, type Content } from '../templates/template'
import { Wording } from '../templates/Wording'
import { optionOf } from './broadcast'
import { Forecast } from './Forecast'
import { useT } from './texts'

const SAYING = ['text', 'design', 'html', 'attachments', 'media', 'whatsappTemplate'] as const
const CHANNEL_CHOICES = Object.entries(CHANNELS).map(([value, { label }]) => ({ value, label }))

/** Returns the first channel that the project has a connection for. */
function useUsualChannel(): string {
  const [connections, kinds] = [useAll('/v1/connections').data ?? [], useConnectionTypes().data ?? []]
  const served = kinds.filter((kind) => connections.some(({ type }) => type === kind.type)).map(channelOf)
  return CHANNEL_CHOICES.find(({ value }) => served.some((channel) => channel === value))?.value ?? 'email'
}

export default function ComposePage() {
  const [t, navigate] = [useT(), useNavigate()]
  const [segments, topics] = [useAll('/v1/segments').data ?? [], useAll('/v1/topics').data ?? []]
  const [draft, setDraft] = useState<Content>({})
  const [chosen, setChoices] = useState({ segment: '', channel: '', otherwise: '', topic: '' })
  const usual = useUsualChannel()
  const choices = { ...chosen, channel: chosen.channel || usual }
  const [at, setAt] = useState<string>()
  const [expires, setExpires] = useState<string>()
  const { timezone } = useProject()
  const channels = [...new Set([choices.channel, choices.otherwise].filter(Boolean))] as Channel[]
  const isMail = channels.includes('email')
  const content = { ...contentOf(draft), ...(!isMail && { subject: undefined, design: undefined }) }
  const message = { ...content, channel: channels, topic: choices.topic || undefined, expires }
  const body: Models['NewBroadcast'] = { segment: choices.segment || { all: [] }, message, at }
  const isWritten = SAYING.some((part) => content[part])
  const forecast = useForecast(isWritten ? body : null)
  const [key] = useState(`${useId()}-${Date.now()}`)
  const send = useAction(() => api.post('/v1/broadcasts', body, { headers: { 'Idempotency-Key': key } }), {
    onSuccess: ({ id }) => navigate(`/broadcasts/${id}`, SETTLED),
    onError: 'inline',
  })
  const error = send.error ?? forecast.error
  const control = (...path: string[]) => ({
    value: getIn(draft, path),
    onChange: (value: Json | undefined) => setDraft(setIn(draft, path, value)),
    error: fieldErrors(error)[['message', ...path].join('.')],
  })
  const choice = (name: keyof typeof choices) => ({
    value: choices[name],
    onChange: (event: { target: { value: string } }) => setChoices({ ...chosen, [name]: event.target.value }),
  })
  const action = t(at ? 'schedule' : 'send')
  const count = forecast.data?.recipients ?? 0
  const lastLeavesAt = localMoment(forecast.data?.lastLeavesAt ?? '', timezone)
  const ask = () =>
    pointAtWrongField() ||
    confirm({ title: t('sure', { count }), text: t('sureHelp'), action, onConfirm: () => send.mutate() })
  const button = (
    <Button disabled={!forecast.data || forecast.isBehind || !(count || at)} loading={send.isPending} onClick={ask}>
      {action}
    </Button>
  )
  return (
    <Page title={t('new')} back={{ to: '/broadcasts', label: t('title') }} actions={button}>
      <ErrorAlert error={error} except={['message.subject', 'message.text', 'message.design']} />
      <Grid gap="lg">
        <Grid.Col span={{ base: 12, lg: 8 }}>
          <Stack gap="lg">
            <Card p="lg">
              <SimpleGrid cols={{ base: 1, sm: 2 }} style={{ alignItems: 'end' }}>
                <NativeSelect
                  label={t('people')}
                  data={[{ value: '', label: t('everyone') }, ...segments.map(optionOf)]}
                  {...choice('segment')}
                />
                <NativeSelect
                  label={t('topic')}
                  data={[{ value: '', label: t('noTopic') }, ...topics.map(optionOf)]}
                  {...choice('topic')}
                />
                <NativeSelect label={t('channel')} data={CHANNEL_CHOICES} {...choice('channel')} />
                <NativeSelect
                  label={t('otherwise')}
                  data={[{ value: '', label: t('nothing') }, ...CHANNEL_CHOICES]}
                  {...choice('otherwise')}
                />
                <MomentField label={t('at')} description={t('atHelp')} usualTime="09:00" value={at} onChange={setAt} />
                <MomentField
                  label={t('expires')}
                  description={t('expiresHelp')}
                  usualTime="21:00"
                  value={expires}
                  onChange={setExpires}
                  error={expires && expires <= lastLeavesAt && t('expiresTooSoon')}
                />
              </SimpleGrid>
            </Card>
            <Card p="lg">
              <Stack>
                <Wording
                  {...{ content, channels, control }}
                  onChange={(changes) => setDraft((now) => ({ ...now, ...changes }))}
                />
              </Stack>
            </Card>
            <OtherParts content={content} control={control} />
          </Stack>
        </Grid.Col>
        <Grid.Col span={{ base: 12, lg: 4 }}>
          <Stack gap="lg">
            <Forecast forecast={forecast.data} isWritten={isWritten} />
            {isWritten && (
              <Section title={t('preview')}>
                <Preview {...{ content, channels }} isOutsideRuns isChecked />
              </Section>
            )}
          </Stack>
        </Grid.Col>
      </Grid>
      <LeaveGuard isDirty={() => isWritten} />
    </Page>
  )
}

/** A forecast goes through the whole segment, so it is asked for only once the typing has stopped. */
function useForecast(body: Models['NewBroadcast'] | null) {
  const text = body && writeJson(body)
  const [settled] = useDebouncedValue(text, 700)
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ['/v1/broadcasts/preview', settled],
    queryFn: settled
      ? ({ signal }) =>
          api.post('/v1/broadcasts/preview', parseExactJson(settled) as Models['NewBroadcast'], { signal })
      : skipToken,
    placeholderData: keepPreviousData,
  })
  return { data: body && !error ? data : undefined, error, isBehind: isPlaceholderData || text !== settled }
}
