import { Group, SegmentedControl, Stack, Text } from '@mantine/core'
import { IconX } from '@tabler/icons-react'
import { Fragment } from 'react'
import { useCan } from '@/api/session'
import { useCommon } from '@/i18n/common'
import { IconButton } from '@/ui/IconButton'
import { AddButton } from '../builder/fields/AddButton'
import { EventEditor } from './EventEditor'
import { FieldEditor } from './FieldEditor'
import { keyed, type GroupRule, type Rule } from './rules'
import classes from './Rules.module.css'
import { useT } from './texts'

export interface EditorProps<T> {
  rule: T
  onChange: (rule: T) => void
  /** Of a path that starts at this rule. */
  errorAt: (path: string) => string | undefined
}

export function GroupEditor({ rule: group, onChange, errorAt }: EditorProps<GroupRule>) {
  const [t, common, canEdit, { match, parts }] = [useT(), useCommon(), useCan('editor'), group]
  const setParts = (parts: GroupRule['parts']) => onChange({ match, parts })
  const add = (rule: Rule) => setParts([...parts, keyed(rule)])
  const addGroup = () => add({ match: match === 'all' ? 'any' : 'all', parts: [keyed({ field: '', op: 'is' })] })
  return (
    <Stack gap={6} flex={1} miw={0}>
      <Group gap="xs" mb={4}>
        <SegmentedControl
          size="xs"
          aria-label={t('match')}
          data={(['all', 'any'] as const).map((value) => ({ value, label: t(value) }))}
          value={match}
          onChange={(match) => onChange({ match, parts })}
        />
        <Text size="sm">{t('ofThese')}</Text>
      </Group>
      {parts.map(({ key, rule }, place) => (
        <Fragment key={key}>
          {place > 0 && (
            <Text size="xs" fw={650} c="dimmed" tt="uppercase" ml="sm">
              {t(`${match}_joint`)}
            </Text>
          )}
          <div className={classes.part} data-group={'parts' in rule || undefined}>
            <RuleEditor
              rule={rule}
              onChange={(rule) => setParts(parts.with(place, { key, rule }))}
              errorAt={(path) => errorAt(`${match}.${place}.${path}`)}
            />
            {canEdit && (
              <IconButton
                icon={IconX}
                label={common('remove')}
                mt={2}
                onClick={() => setParts(parts.toSpliced(place, 1))}
              />
            )}
          </div>
        </Fragment>
      ))}
      {!parts.length && (
        <Text size="sm" c="dimmed">
          {t(`${match}_empty`)}
        </Text>
      )}
      {canEdit && (
        <Group gap="xs" mt={6}>
          <AddButton label={t('addField')} onClick={() => add({ field: '', op: 'is' })} />
          <AddButton label={t('addEvent')} onClick={() => add({ event: '', op: 'did' })} />
          <AddButton label={t('addGroup')} onClick={addGroup} />
        </Group>
      )}
    </Stack>
  )
}

function RuleEditor({ rule, ...rest }: EditorProps<Rule>) {
  if ('parts' in rule) return <GroupEditor rule={rule} {...rest} />
  return (
    <div className={classes.controls}>
      {'event' in rule ? <EventEditor rule={rule} {...rest} /> : <FieldEditor rule={rule} {...rest} />}
    </div>
  )
}
