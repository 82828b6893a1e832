import { Group, Table, UnstyledButton } from '@mantine/core'
import { IconPencil, IconTable } from '@tabler/icons-react'
import { useState } from 'react'
import { textOf } from '@/api/json'
import { fill } from '@/api/operations'
import { useGet, usePages } from '@/api/queries'
import { useCan } from '@/api/session'
import { FilesIn } from '@/files/FileView'
import { useCommon } from '@/i18n/common'
import { DeleteButton } from '@/ui/DeleteButton'
import { EmptyState } from '@/ui/EmptyState'
import { IconButton } from '@/ui/IconButton'
import { Loaded } from '@/ui/Loaded'
import { ShowMore } from '@/ui/ShowMore'
import { Steady } from '@/ui/Steady'
import { Subject } from '../monitor/Subject'
import { labelOf, useCollection, type Collection, type CollectionField, type StoredRecord } from './collection'
import { useRecordReading, useWhose } from './reading'
import { RecordForm } from './RecordForm'
import { useT } from './texts'

const UNBROKEN: CollectionField['type'][] = ['date', 'datetime', 'number', 'money']

interface Props {
  collection: Collection
  filter?: string
  /** Only this member's records are shown, and without the column that names them. */
  member?: string
}

export function RecordTable({ collection, filter, member }: Props) {
  const [t, common, canEdit, read, { id }] = [useT(), useCommon(), useCan('editor'), useRecordReading(), collection]
  const fields = collection.fields.filter(({ name }) => !member || name !== collection.memberField)
  const dated = fields.find(({ type }) => type === 'date' || type === 'datetime')
  const [sort, setSort] = useState(dated && `-${dated.name}`)
  const [edited, setEdited] = useState<StoredRecord>()
  const pages = usePages(fill('/v1/collections/{id}/records', { id }), { filter, member, sort })
  const records = (pages.data ?? []) as StoredRecord[]

  function cell(field: CollectionField, record: StoredRecord) {
    const text = textOf(record[field.name])
    if (field.type === 'file') return <FilesIn value={record[field.name]} />
    if (text && field.type === 'link') return <Linked collection={field.collection} record={text} />
    return text && field.type === 'member' ? <Subject id={text} isLink /> : read.value(field, record[field.name])
  }
  const align = ({ type }: CollectionField) => (type === 'number' || type === 'money' ? 'right' : undefined)
  const wrapping = ({ type }: CollectionField) =>
    UNBROKEN.includes(type) ? ({ whiteSpace: 'nowrap' } as const) : ({ overflowWrap: 'anywhere' } as const)
  const orderBy = (name: string) => (sort === name ? 'ascending' : sort === `-${name}` ? 'descending' : 'none')
  const table = (
    <Table.ScrollContainer minWidth={0} type="native">
      <Table highlightOnHover verticalSpacing={6}>
        <Table.Thead>
          <Table.Tr>
            {fields.map((field) => (
              <Table.Th key={field.name} ta={align(field)} aria-sort={orderBy(field.name)}>
                <UnstyledButton fz="sm" onClick={() => setSort(sort === field.name ? `-${field.name}` : field.name)}>
                  {labelOf(field)}
                  <span aria-hidden>{{ ascending: ' ↑', descending: ' ↓', none: '' }[orderBy(field.name)]}</span>
                </UnstyledButton>
              </Table.Th>
            ))}
            {canEdit && <Table.Td w={90} />}
          </Table.Tr>
        </Table.Thead>
        <Steady isTable>
          {records.map((record) => (
            <Table.Tr key={record.id}>
              {fields.map((field) => (
                <Table.Td key={field.name} ta={align(field)} miw={110} maw={360} style={wrapping(field)}>
                  {cell(field, record)}
                </Table.Td>
              ))}
              {canEdit && (
                <Table.Td>
                  <Group gap={0} wrap="nowrap" justify="flex-end">
                    <IconButton icon={IconPencil} label={common('edit')} onClick={() => setEdited(record)} />
                    <DeleteButton
                      path={fill('/v1/collections/{id}/records/{record}', { id, record: record.id })}
                      name={read.title(collection, record)}
                      warning={t('deleteRecordWarning')}
                    />
                  </Group>
                </Table.Td>
              )}
            </Table.Tr>
          ))}
        </Steady>
      </Table>
    </Table.ScrollContainer>
  )
  const empty = !member && <EmptyState icon={IconTable} title={filter ? common('nothingFound') : t('noRecords')} />
  return (
    <>
      <Loaded query={pages}>{() => (records.length ? table : empty)}</Loaded>
      <ShowMore query={pages} />
      {edited && <RecordForm collection={collection} record={edited} onClose={() => setEdited(undefined)} />}
    </>
  )
}

function Linked({ collection, record }: { collection?: string | null; record: string }) {
  const [target, { title }] = [useCollection(collection), useRecordReading()]
  const { data } = useGet(target ? fill('/v1/collections/{id}/records/{record}', { id: target.id, record }) : null)
  const whose = useWhose(target, data as StoredRecord | undefined)
  return target && data ? title(target, data as StoredRecord, whose) : record
}
