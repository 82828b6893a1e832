import { Card, SimpleGrid, Text } from '@mantine/core'
import { useFormat } from '@/i18n/format'
import { EFFECT_COLORS, type Effect, type Report } from './importing'
import { useT } from './texts'

export function Counts({ report }: { report: Report }) {
  const [t, format] = [useT(), useFormat()]
  return (
    <SimpleGrid cols={{ base: 2, sm: 4 }}>
      {(Object.keys(EFFECT_COLORS) as Effect[]).map((effect) => (
        <Card key={effect} role="group" aria-label={t(effect)} py="sm">
          <Text size="sm" c="dimmed">
            {t(effect)}
          </Text>
          <Text
            fz={26}
            fw={650}
            lh={1.25}
            c={report[effect] ? `var(--mantine-color-${EFFECT_COLORS[effect]}-light-color)` : 'dimmed'}
          >
            {format.number(report[effect])}
          </Text>
        </Card>
      ))}
    </SimpleGrid>
  )
}
