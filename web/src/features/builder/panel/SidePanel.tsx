import { Box, CloseButton, Text, Title } from '@mantine/core'
import type { KeyboardEvent, ReactNode, Ref } from 'react'
import { useDraftStore } from '../draft/store'
import classes from './panel.module.css'

interface Props {
  title: string
  subtitle?: string
  icon?: ReactNode
  actions?: ReactNode
  foot?: ReactNode
  children: ReactNode
  ref?: Ref<HTMLDivElement>
}

export function SidePanel({ title, subtitle, icon, actions, foot, children, ref }: Props) {
  const store = useDraftStore()

  /** The keyboard goes back to the node that it came from. */
  function close() {
    const { selection, side } = store.getState()
    const id = selection[0] ?? (side?.kind === 'palette' ? side.anchor?.source : undefined)
    store.setSide(null)
    if (id) document.querySelector<HTMLElement>(`.react-flow__node[data-id="${CSS.escape(id)}"]`)?.focus()
  }
  function closeOnEscape({ key, target, currentTarget }: KeyboardEvent) {
    const inner = target as HTMLElement
    const isInPopup = !currentTarget.contains(inner) || inner.matches('[data-mantine-stop-propagation]')
    if (key === 'Escape' && !isInPopup) close()
  }
  return (
    <aside className={classes.panel} aria-label={title} onKeyDownCapture={closeOnEscape}>
      <div className={classes.head}>
        {icon}
        <Box flex={1} miw={0}>
          <Title order={2} size="h3" lineClamp={1}>
            {title}
          </Title>
          {subtitle && (
            <Text size="xs" c="dimmed" lineClamp={2}>
              {subtitle}
            </Text>
          )}
        </Box>
        <Box display="flex" style={{ alignItems: 'center' }}>
          {actions}
          <CloseButton onClick={close} />
        </Box>
      </div>
      <div className={classes.body} ref={ref}>
        {children}
      </div>
      {foot && <div className={classes.foot}>{foot}</div>}
    </aside>
  )
}
