import { Group, Switch } from '@mantine/core'
import { textOf } from '@/api/json'
import { useCan } from '@/api/session'
import { Section } from '@/ui/Section'
import { TimeField } from '@/ui/TimeField'
import type { ValueProps } from '@/ui/TypedInput'
import { Rates } from './Rates'
import { useT } from './texts'

export function Pace({ rate, hours }: { rate: ValueProps; hours: ValueProps }) {
  const [t, canEdit] = [useT(), useCan('admin')]
  return (
    <Section title={t('pace')} help={t('paceHelp')}>
      <Hours {...hours} />
      <Rates {...rate} usual="20/1m" canEdit={canEdit} />
    </Section>
  )
}

function Hours({ value, onChange, error }: ValueProps) {
  const t = useT()
  const ends = textOf(value)
    .split('-')
    .map((end) => end.trim())
  const time = (place: number, label: string) => (
    <TimeField
      label={label}
      value={ends[place]?.replace(/^(\d):/, '0$1:').replace('24:00', '00:00')}
      onChange={(time) => onChange(ends.with(place, time).join('-'))}
    />
  )
  return (
    <>
      <Switch
        label={t('hours')}
        description={t('hoursHelp')}
        error={error}
        checked={!!value}
        onChange={(event) => onChange(event.target.checked ? '08:00-21:00' : undefined)}
      />
      {value && (
        <Group gap="xs">
          {time(0, t('from'))}
          {time(1, t('until'))}
        </Group>
      )}
    </>
  )
}
