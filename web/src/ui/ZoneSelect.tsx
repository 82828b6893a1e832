import { Select, type SelectProps } from '@mantine/core'
import { useMemo } from 'react'
import { useCommon } from '@/i18n/common'
import { matches } from './search'

const ZONES = ['UTC', ...Intl.supportedValuesOf('timeZone')]

export function ZoneSelect({ value, ...rest }: SelectProps) {
  const common = useCommon()
  // The server also knows older names that the browser does not list.
  const zones = useMemo(() => [...new Set(value ? [value, ...ZONES] : ZONES)], [value])
  return (
    <Select
      label={common('timezone')}
      data={zones}
      value={value}
      searchable
      selectFirstOptionOnChange
      allowDeselect={false}
      filter={({ options, search }) =>
        options.filter((option) => 'value' in option && matches(search, option.value)).slice(0, 60)
      }
      nothingFoundMessage={common('nothingFound')}
      {...rest}
    />
  )
}
