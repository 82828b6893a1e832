import { Button, Group, Slider, Text, ThemeIcon } from '@mantine/core'
import { IconBolt, IconMail, IconPlayerPauseFilled, IconPlayerPlayFilled, IconX } from '@tabler/icons-react'
import { Fragment, useEffect, useState } from 'react'
import { useNow } from '@/api/project'
import { useCommon } from '@/i18n/common'
import { useFormat } from '@/i18n/format'
import { IconButton } from '@/ui/IconButton'
import { CueOffers } from './CueOffers'
import { dayOf, type Cue, type Simulation } from './scenario'
import classes from './simulate.module.css'
import { useT } from './texts'

interface Props {
  simulation: Simulation | undefined
  /** How many days of the story are shown. */
  today: number
  onToday: (day: number) => void
  cues: Cue[]
  onCues: (cues: Cue[]) => void
}

/** The virtual calendar: a playhead with a pin for each message, and a track for each event that is placed on it. */
export function TimeStrip({ simulation, today, onToday, cues, onCues }: Props) {
  const [t, common, format] = [useT(), useCommon(), useFormat(simulation?.timezone)]
  const start = Date.parse(useNow())
  // It only grows, or it would shift under an event that is being dragged.
  const [days, setDays] = useState(7)
  const length = simulation ? Math.ceil(dayOf(simulation, simulation.end)) : 0
  if (length > days) setDays(length)
  const dateOf = (day: number) =>
    format.day(new Date((simulation ? Date.parse(simulation.start) : start) + day * 86_400_000).toISOString())
  const moments = [...new Set(simulation?.timeline.map((step) => dayOf(simulation, step.at)))]
  const pins = new Set(simulation?.timeline.filter((step) => step.message).map((step) => dayOf(simulation, step.at)))
  const [isPlaying, toggle] = usePlayback(moments, today, onToday)
  const shown = Math.min(today, days)
  return (
    <section className={classes.strip} aria-label={t('timeline')}>
      <div className={classes.tracks}>
        <Button
          size="xs"
          variant="light"
          mt={22}
          w="fit-content"
          leftSection={isPlaying ? <IconPlayerPauseFilled size={14} /> : <IconPlayerPlayFilled size={14} />}
          onClick={toggle}
        >
          {t(isPlaying ? 'pause' : 'play')}
        </Button>
        <div>
          <div className={classes.pins} aria-hidden>
            {[...pins].slice(0, 100).map((day) => (
              <ThemeIcon
                key={day}
                size={22}
                radius="xl"
                variant={day <= today ? 'filled' : 'default'}
                color="blue"
                left={`${(day / days) * 100}%`}
              >
                <IconMail size={13} />
              </ThemeIcon>
            ))}
          </div>
          <Slider
            thumbLabel={t('timeline')}
            max={days}
            label={dateOf}
            value={shown}
            onChange={(day) => onToday(day >= days ? Infinity : day)}
          />
        </div>
        <Text size="sm" fw={550} mt={22}>
          {dateOf(shown)}
        </Text>
        {cues.map((cue, index) => (
          <Fragment key={index}>
            <Group gap={6} wrap="nowrap" fz="sm">
              <IconBolt size={16} color="var(--mantine-color-orange-6)" />
              <Text inherit truncate>
                {cue.label}
              </Text>
            </Group>
            <Slider
              color="orange"
              size="xs"
              thumbSize={16}
              styles={{ bar: { display: 'none' }, trackContainer: { marginInline: 4 } }}
              thumbLabel={t('dayOf', { event: cue.label })}
              max={days}
              label={(day) => t('day', { day })}
              value={cue.day}
              onChange={(day) => onCues(cues.with(index, { ...cue, day }))}
            />
            <Group justify="space-between" wrap="nowrap" gap={0} fz="sm">
              {dateOf(cue.day)}
              <IconButton
                icon={IconX}
                label={common('remove')}
                size={22}
                onClick={() => onCues(cues.toSpliced(index, 1))}
              />
            </Group>
          </Fragment>
        ))}
      </div>
      <CueOffers onAdd={(cue) => onCues([...cues, cue])} />
    </section>
  )
}

/** Steps from one moment at which something happens to the next. */
function usePlayback(moments: number[], today: number, onToday: (day: number) => void) {
  const [isOn, setOn] = useState(false)
  const isPlaying = isOn && today !== Infinity
  const next = moments.find((day) => day > today) ?? Infinity
  useEffect(() => {
    if (!isPlaying) return
    const timer = setTimeout(() => onToday(next), 1100)
    return () => clearTimeout(timer)
  }, [isPlaying, next, onToday])
  if (isOn && !isPlaying) setOn(false)

  function toggle() {
    if (today === Infinity) onToday(0)
    setOn(!isPlaying)
  }
  return [isPlaying, toggle] as const
}
