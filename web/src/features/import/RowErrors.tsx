import { Table } from '@mantine/core'
import { useState } from 'react'
import { useLocale } from '@/i18n/locale'
import { wordProblem } from '@/i18n/problems'
import { Section } from '@/ui/Section'
import { ShowMore } from '@/ui/ShowMore'
import type { Report } from './importing'
import { useT } from './texts'

const AT_ONCE = 20
/** A row has a cause for each of its bad cells, which begins with the column. */
const BETWEEN_CAUSES = /; (?=[^;]*: |column \d)/

export function RowErrors({ errors }: Pick<Report, 'errors'>) {
  const [t, locale] = [useT(), useLocale()]
  const [shown, setShown] = useState(AT_ONCE)
  const paging = {
    hasNextPage: shown < errors.length,
    isFetchingNextPage: false,
    fetchNextPage: () => setShown(shown * 5),
  }
  if (!errors.length) return null
  return (
    <Section title={t('errors')} help={t('errorsHelp')}>
      <Table verticalSpacing="xs" style={{ overflowWrap: 'anywhere' }}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th w={80}>{t('row')}</Table.Th>
            <Table.Th>{t('problem')}</Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {errors.slice(0, shown).map(({ row, message }) => (
            <Table.Tr key={row}>
              <Table.Td fw={600}>{row}</Table.Td>
              <Table.Td>
                {message
                  .split(BETWEEN_CAUSES)
                  .map((cause) => wordProblem(cause, locale))
                  .join('; ')}
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
      <ShowMore query={paging} />
    </Section>
  )
}
