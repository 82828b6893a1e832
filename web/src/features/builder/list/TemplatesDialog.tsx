import { Button, Grid, Group, Modal, NativeSelect, NavLink, ScrollArea, Stack, Text } from '@mantine/core'
import { useState } from 'react'
import { api } from '@/api/client'
import { fill } from '@/api/operations'
import { useAction, useAll } from '@/api/queries'
import type { Models } from '@/api/types'
import { WorkflowGraph } from '@/graph/WorkflowGraph'
import { useLocale } from '@/i18n/locale'
import { ErrorAlert } from '@/ui/ErrorAlert'
import { Loaded } from '@/ui/Loaded'
import { freeName } from '@/ui/names'
import type { Workflow } from '@/workflow/document'
import classes from './list.module.css'
import { useT } from './texts'

type Template = Models['TemplateView']

interface Props {
  taken: string[]
  onInstalled: (workflow: Workflow) => void
  onClose: () => void
}

export function TemplatesDialog({ taken, onInstalled, onClose }: Props) {
  const [t, locale] = [useT(), useLocale()]
  const templates = useAll('/v1/templates', { locale })
  const [chosenId, choose] = useState<string>()
  const chosen = templates.data?.find((template) => template.id === chosenId) ?? templates.data?.[0]
  const install = useAction(
    ({ id, document }: Template) =>
      api.post(fill('/v1/templates/{id}/install', { id }), { id: freeName(document.id, taken, '-'), locale }),
    { onSuccess: onInstalled, onError: 'inline' },
  )
  return (
    <Modal opened onClose={onClose} title={t('templates')} size={1040}>
      <Loaded query={templates}>
        {(found) => (
          <Grid>
            <Grid.Col span={{ base: 12, sm: 4 }}>
              <NativeSelect
                hiddenFrom="sm"
                aria-label={t('templates')}
                data={found.map(({ id, name }) => ({ value: id, label: name }))}
                value={chosen?.id}
                onChange={(event) => choose(event.target.value)}
              />
              <ScrollArea.Autosize mah="68dvh" visibleFrom="sm">
                {found.map(({ id, name }) => (
                  <NavLink
                    key={id}
                    component="button"
                    label={name}
                    active={id === chosen?.id}
                    onClick={() => choose(id)}
                    bdrs="md"
                  />
                ))}
              </ScrollArea.Autosize>
            </Grid.Col>
            <Grid.Col span={{ base: 12, sm: 8 }}>
              {chosen && (
                <Stack>
                  <div className={classes.templateGraph}>
                    <WorkflowGraph key={chosen.id} document={chosen.document} />
                  </div>
                  <ErrorAlert error={install.error} />
                  <Group align="flex-start">
                    <Stack gap="xs" flex="1 1 240px">
                      {chosen.description.split('\n').map((paragraph) => (
                        <Text key={paragraph} size="sm">
                          {paragraph}
                        </Text>
                      ))}
                    </Stack>
                    <Button loading={install.isPending} onClick={() => install.mutate(chosen)}>
                      {t('useTemplate')}
                    </Button>
                  </Group>
                </Stack>
              )}
            </Grid.Col>
          </Grid>
        )}
      </Loaded>
    </Modal>
  )
}
