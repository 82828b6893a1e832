import { Card, Checkbox, Group, Select, Stack } from '@mantine/core'
import { IconCalendar, IconRoute } from '@tabler/icons-react'
import { Loaded } from '@/ui/Loaded'
import { Page } from '@/ui/Page'
import { useWorkflowName, useWorkflows } from '../monitor/names'
import { useParameters } from '../monitor/useParameters'
import { Calendar } from './Calendar'
import { Departures } from './Departures'
import { useForecast } from './forecast'
import { useT } from './texts'
import { Unknowns } from './Unknowns'

const DAYS = ['7', '14', '30']

export default function ForecastPage() {
  const [t, workflowName, workflows] = [useT(), useWorkflowName(), useWorkflows().data ?? []]
  const [{ days: asked, workflowId, date, resumed }, change] = useParameters(['days', 'workflowId', 'date', 'resumed'])
  const days = DAYS.find((known) => known === asked) ?? '7'
  const query = { period: `${days}d`, workflowId, resumed: resumed ? true : undefined }
  const [whole, ofDay] = [useForecast(query), useForecast(date ? { ...query, date } : null)]
  const each = { flex: '1 1 200px', maw: { sm: 260 } }
  return (
    <Page title={t('title')} description={t('about')}>
      <Stack>
        <Group gap="xs">
          <Select
            {...each}
            aria-label={t('period')}
            leftSection={<IconCalendar size={16} />}
            data={DAYS.map((value) => ({ value, label: t('nextDays', { count: Number(value) }) }))}
            allowDeselect={false}
            value={days}
            onChange={(days) => change({ days, date: null })}
          />
          <Select
            {...each}
            aria-label={t('workflow')}
            placeholder={t('allWorkflows')}
            leftSection={<IconRoute size={16} />}
            data={workflows.map(({ id }) => ({ value: id, label: workflowName(id) }))}
            searchable={workflows.length > 8}
            clearable
            clearButtonProps={{ 'aria-label': t('clear') }}
            value={workflowId}
            onChange={(workflowId) => change({ workflowId, date: null })}
          />
          {(resumed || whole.data?.unknown.some(({ code }) => code === 'paused')) && (
            <Checkbox
              label={t('resumed')}
              checked={!!resumed}
              onChange={(event) => change({ resumed: event.target.checked ? 'true' : null, date: null })}
            />
          )}
        </Group>
        <Loaded query={whole}>
          {(forecast) => (
            <>
              <Calendar days={forecast.days} chosen={date} onChoose={(date) => change({ date })} />
              <Unknowns unknown={forecast.unknown} />
              <Card p={0}>
                <Loaded query={date ? ofDay : whole}>{(shown) => <Departures forecast={shown} />}</Loaded>
              </Card>
            </>
          )}
        </Loaded>
      </Stack>
    </Page>
  )
}
