import { Anchor, Container, Group, Stack, Text, Title } from '@mantine/core'
import { useDocumentTitle } from '@mantine/hooks'
import { IconChevronLeft } from '@tabler/icons-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router'

interface Props {
  title: string
  description?: ReactNode
  actions?: ReactNode
  back?: { to: string; label: string }
  children: ReactNode
}

export function Page({ title, description, actions, back, children }: Props) {
  useDocumentTitle(`${title} · Compasso`)
  return (
    <Container size={1180} px={{ base: 'md', md: 'xl' }} py={{ base: 'md', md: 'xl' }}>
      <Stack gap="lg">
        <Group justify="space-between" align="flex-end">
          <Stack gap={2} miw={0}>
            {back && (
              <Anchor component={Link} to={back.to} size="sm" c="dimmed" display="flex" w="fit-content" ml={-4}>
                <IconChevronLeft size={18} />
                {back.label}
              </Anchor>
            )}
            <Title order={1} style={{ overflowWrap: 'anywhere' }}>
              {title}
            </Title>
            {description && (
              <Text component="div" size="sm" c="dimmed">
                {description}
              </Text>
            )}
          </Stack>
          {actions && <Group gap="xs">{actions}</Group>}
        </Group>
        {children}
      </Stack>
    </Container>
  )
}
