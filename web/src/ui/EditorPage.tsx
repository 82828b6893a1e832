import { Button, Fieldset, Grid, Stack } from '@mantine/core'
import { skipToken, useQuery } from '@tanstack/react-query'
import { useId, type ComponentProps, type ReactNode } from 'react'
import { useParams } from 'react-router'
import { getTagged } from '@/api/client'
import { useCommon } from '@/i18n/common'
import { LeaveGuard } from './LeaveGuard'
import { Loaded } from './Loaded'
import { Page } from './Page'
import { SaveProblem } from './SaveProblem'
import { TagContext, type Save } from './useSave'

/** In an address, in place of the id of something that is yet to be made. No id has a `~`. */
export const NEW = '~new'

/** What the route's `:id` names in a collection, read afresh so that no edit starts from an old copy. */
export function Edited<T>({ from, children }: { from: string; children: (saved?: T) => ReactNode }) {
  const { id = NEW } = useParams()
  const path = `${from}/${encodeURIComponent(id)}`
  const saved = useQuery({
    queryKey: [path, 'tagged'],
    queryFn: id === NEW ? skipToken : () => getTagged<T>(path),
    gcTime: 0,
  })
  return (
    <div key={id}>
      {id === NEW ? (
        children()
      ) : (
        <Loaded query={saved}>{({ data, tag }) => <TagContext value={tag}>{children(data)}</TagContext>}</Loaded>
      )}
    </div>
  )
}

interface Props extends ComponentProps<typeof Page> {
  save: Save
  /** The paths whose problems the form shows on its own fields. */
  fields: string[]
  canEdit: boolean
  isDirty: boolean
  /** Beside the form, such as a preview. */
  aside: ReactNode
}

export function EditorPage({ save, fields, canEdit, isDirty, aside, actions, children, ...page }: Props) {
  const [common, formId, { id = NEW }] = [useCommon(), useId(), useParams()]
  const buttons = (
    <>
      {actions}
      {canEdit && (
        <Button type="submit" form={formId} loading={save.isPending}>
          {common('save')}
        </Button>
      )}
    </>
  )
  return (
    <Page {...page} actions={buttons}>
      <SaveProblem save={save} isNew={id === NEW} except={fields} />
      <Grid gap="lg">
        <Grid.Col span={{ base: 12, lg: 8 }}>
          <form
            id={formId}
            noValidate
            onSubmit={(event) => {
              event.preventDefault()
              save.mutate()
            }}
          >
            <Fieldset variant="unstyled" disabled={!canEdit} miw={0}>
              <Stack gap="lg">{children}</Stack>
            </Fieldset>
          </form>
        </Grid.Col>
        <Grid.Col span={{ base: 12, lg: 4 }}>
          <Stack gap="lg" pos="sticky" top={24}>
            {aside}
          </Stack>
        </Grid.Col>
      </Grid>
      <LeaveGuard isDirty={() => isDirty} />
    </Page>
  )
}
