import { Alert, Anchor } from '@mantine/core'
import { IconAlertCircle, IconAlertTriangle } from '@tabler/icons-react'
import { Link } from 'react-router'
import { useLocale } from '@/i18n/locale'
import { wordProblem } from '@/i18n/problems'
import { useFindings } from '../draft/findings'
import { useNode } from './NodeField'
import { useT } from './texts'

/** The node's warnings, and the errors that none of `fields` shows. */
export function Notices({ fields }: { fields: string[] }) {
  const [t, locale] = [useT(), useLocale()]
  const { id } = useNode()
  const isOnField = (path: string) => fields.includes(path.split('.')[0] ?? '') && !path.endsWith('.to')
  return useFindings()
    .list.filter(({ node, isError, field }) => node === id && !(isError && isOnField(field)))
    .filter(({ message }) => !message.startsWith('the schedule cannot run')) // its preview says so
    .map(({ isError, field, message }) => (
      <Alert
        key={field + message}
        color={isError ? 'red' : 'yellow'}
        icon={isError ? <IconAlertCircle /> : <IconAlertTriangle />}
        p="sm"
      >
        {wordProblem(message, locale)}
        {field === 'connection' && (
          <Anchor component={Link} to="/connections" target="_blank" size="sm" display="block">
            {t('connections')}
          </Anchor>
        )}
      </Alert>
    ))
}
