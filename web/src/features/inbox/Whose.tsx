import { SegmentedControl } from '@mantine/core'
import { useParameters } from '../monitor/useParameters'
import { useT } from './texts'

export function useWhose() {
  const [{ whose }, change] = useParameters(['whose'])
  return { mine: whose !== 'everyone', choose: (whose: string) => change({ whose }) }
}

export function Whose() {
  const [t, { mine, choose }] = [useT(), useWhose()]
  return (
    <SegmentedControl
      size="xs"
      aria-label={t('whose')}
      data={(['mine', 'everyone'] as const).map((value) => ({ value, label: t(value) }))}
      value={mine ? 'mine' : 'everyone'}
      onChange={choose}
    />
  )
}
