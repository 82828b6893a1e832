import { IconTrash } from '@tabler/icons-react'
import { api } from '@/api/client'
import { useAction } from '@/api/queries'
import { useCommon } from '@/i18n/common'
import { confirm } from './confirm'
import { IconButton } from './IconButton'

interface Props {
  path: string
  name: string
  /** What will follow from it. */
  warning: string
  /** By default "Delete". */
  verb?: string
  onDeleted?: () => unknown
}

export function DeleteButton({ path, name, warning, verb, onDeleted }: Props) {
  const common = useCommon()
  const action = verb ?? common('delete')
  const remove = useAction(() => api.delete(path), { onSuccess: onDeleted })
  const ask = () => confirm({ title: `${action} “${name}”?`, text: warning, action, onConfirm: remove.mutate })
  return <IconButton icon={IconTrash} label={action} loading={remove.isPending} onClick={ask} />
}
