import { isObject, writeJson, type Json } from '@/api/json'
import { getIn } from '@/workflow/document'

type Value = Json | undefined

export function isSame(a: Value, b: Value): boolean {
  return a === b || (a !== undefined && b !== undefined && writeJson(a) === writeJson(b))
}

/** Both edits of one base. Where they changed the same thing the first wins, and the place is a clash. */
export function merge<T extends Json>(base: T, winner: T, other: T): { merged: T; clashes: string[] } {
  const clashes: string[] = []

  function mergeAt(path: string[], base: Value, winner: Value, other: Value): Value {
    if (isSame(winner, base)) return other
    if (isSame(other, base) || isSame(other, winner)) return winner
    if (path.length === 3 && path[2] === 'position') return winner
    if (!isObject(base) || !isObject(winner) || !isObject(other)) {
      clashes.push(path.join('.'))
      return winner
    }
    const fields = Object.keys({ ...winner, ...other }).map((key) => {
      const at = (value: Value) => getIn(value, [key])
      return [key, mergeAt([...path, key], at(base), at(winner), at(other))] as const
    })
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined))
  }
  return { merged: mergeAt([], base, winner, other) as T, clashes }
}
