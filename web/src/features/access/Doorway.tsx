import { Card, Group, Stack, Text, Title } from '@mantine/core'
import { useDocumentTitle } from '@mantine/hooks'
import type { ComponentProps, ReactNode } from 'react'
import { Preferences } from '@/shell/Preferences'
import { Logo } from '@/ui/Logo'
import classes from './Doorway.module.css'

interface Props {
  title: string
  text: string
  onSubmit: ComponentProps<'form'>['onSubmit']
  footer: ReactNode
  children: ReactNode
}

/** The frame of a form that lets someone in. */
export function Doorway({ title, text, onSubmit, footer, children }: Props) {
  useDocumentTitle(`${title} · Compasso`)
  return (
    <div className={classes.doorway}>
      <Group component="header" justify="flex-end" gap={6} p="sm">
        <Preferences />
      </Group>
      <Stack component="main" align="center" gap="lg" className={classes.middle}>
        <Logo size={36} />
        <Card w="100%" p={{ base: 'lg', xs: 'xl' }} shadow="xs">
          <Title order={1} fz={22}>
            {title}
          </Title>
          <Text size="sm" c="dimmed" mt={4} mb="lg">
            {text}
          </Text>
          <form onSubmit={onSubmit}>
            <Stack>{children}</Stack>
          </form>
        </Card>
        <Stack gap={4} ta="center" fz="xs" c="dimmed">
          {footer}
        </Stack>
      </Stack>
    </div>
  )
}
