import { Anchor, Group, Stack, Text, ThemeIcon } from '@mantine/core'
import type { Icon } from '@tabler/icons-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router'
import { useFormat } from '@/i18n/format'
import classes from './Moment.module.css'

interface Props {
  icon: Icon
  color?: string
  title: string
  at: string
  to?: string
  badge?: ReactNode
  note?: string
  children?: ReactNode
}

/** One point on a timeline. */
export function Moment({ icon: Icon, color, title, at, to, badge, note, children }: Props) {
  const format = useFormat()
  return (
    <div className={classes.moment} role="listitem">
      <ThemeIcon variant="light" color={color} size={30} radius="xl">
        <Icon size={17} />
      </ThemeIcon>
      <Stack gap={4} flex={1} miw={0} pt={4} style={{ overflowWrap: 'anywhere' }}>
        <Group gap="0 10px">
          <Text size="sm" fw={600}>
            {to ? (
              <Anchor component={Link} to={to} inherit c="inherit">
                {title}
              </Anchor>
            ) : (
              title
            )}
          </Text>
          {badge}
          <Text component="time" dateTime={at} title={format.exact(at)} size="xs" c="dimmed" ml={{ xs: 'auto' }}>
            {format.dateTime(at)}
          </Text>
        </Group>
        {note && (
          <Text size="sm" c="dimmed" lineClamp={3}>
            {note}
          </Text>
        )}
        {children}
      </Stack>
    </div>
  )
}
