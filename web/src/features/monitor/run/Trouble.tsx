import { Alert, type AlertProps } from '@mantine/core'

/** An alert on a faint tint, over which the dimmed detail of a cause stays legible in both themes. */
export function Trouble({ color, ...rest }: AlertProps & { color: string }) {
  const tint = (percent: number) => `color-mix(in srgb, var(--mantine-color-${color}-6) ${percent}%, transparent)`
  return <Alert color={color} bg={tint(9)} bd={`1px solid ${tint(28)}`} {...rest} />
}
