import { isObject, type JsonObject } from '@/api/json'
import { changesFrom } from '../members/changes'

/** A merge patch. The server shows no secret, so in a draft one is absent while it is kept, and null to be removed. */
export function patchOf(before: JsonObject, draft: JsonObject): JsonObject {
  const patch = changesFrom(before, draft)
  for (const [field, value] of Object.entries(draft)) {
    const old = before[field]
    if (value === null && old !== null) patch[field] = null
    else if (field in patch && isObject(old) && isObject(value)) patch[field] = changesFrom(old, value)
  }
  return patch
}
