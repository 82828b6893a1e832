import { NativeSelect, type NativeSelectProps } from '@mantine/core'
import { FIELD_TYPES, type FieldType } from './settings'
import { useT } from './texts'

type Props = Omit<NativeSelectProps, 'onChange'> & { value: FieldType; onChange: (type: FieldType) => void }

export function FieldTypeSelect({ onChange, ...rest }: Props) {
  const t = useT()
  const data = FIELD_TYPES.map((value) => ({ value, label: t(value) }))
  return <NativeSelect data={data} onChange={(event) => onChange(event.target.value as FieldType)} {...rest} />
}
