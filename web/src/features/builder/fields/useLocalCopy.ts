import { useState } from 'react'
import { isSame } from '../draft/merge'
import type { Value } from './control'

/**
 * What a control shows, where that holds more than its value does: JSON half typed, a row not yet named.
 * It is read from the value again when that changes from elsewhere, as by an undo.
 */
export function useLocalCopy<T>(value: Value, onChange: (value: Value) => void, read: (value: Value) => T) {
  const [state, setState] = useState(() => ({ value, local: read(value) }))
  const current = isSame(state.value, value) ? state : { value, local: read(value) }
  if (current !== state) setState(current)
  return {
    local: current.local,
    /** Changes only what is shown. */
    hold: (local: T) => setState({ value, local }),
    commit(local: T, value: Value) {
      setState({ value, local })
      onChange(value)
    },
  }
}
