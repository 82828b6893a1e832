import { writeJson, type JsonObject } from '@/api/json'

/** As PATCH takes them: only what differs, so that others' edits are kept, and null for what is gone. */
export function changesFrom(before: JsonObject, after: JsonObject): JsonObject {
  const [old, now] = [new Map(Object.entries(before)), new Map(Object.entries(after))]
  const changed = [...new Set([...old.keys(), ...now.keys()])].filter(
    (field) => writeJson(old.get(field)) !== writeJson(now.get(field)),
  )
  return Object.fromEntries(changed.map((field) => [field, now.get(field) ?? null]))
}
