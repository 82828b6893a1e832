import { Tabs } from '@mantine/core'
import type { ReactNode } from 'react'

interface Props {
  tabs: { value: string; label: string; aside?: ReactNode }[]
  value: string
  onChange: (value: string | null) => void
  /** The view that is chosen. */
  children: ReactNode
}

/** On a phone the tabs stay on one line, which scrolls. */
export function ViewTabs({ tabs, value, onChange, children }: Props) {
  return (
    <Tabs value={value} onChange={onChange}>
      <Tabs.List style={{ flexWrap: 'nowrap', overflowX: 'auto', scrollbarWidth: 'none' }}>
        {tabs.map((tab) => (
          <Tabs.Tab
            key={tab.value}
            value={tab.value}
            rightSection={tab.aside}
            fw={550}
            fz={{ base: 13, sm: 'sm' }}
            px={{ base: 6, sm: 'md' }}
            flex={{ base: 'auto', sm: 'none' }}
          >
            {tab.label}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      <Tabs.Panel value={value} pt="lg">
        {children}
      </Tabs.Panel>
    </Tabs>
  )
}
