/** The server words its problems in English. These are the common ones in Portuguese; the rest show as they came. */

import { ApiError } from '@/api/client'
import type { Problem } from '@/api/types'
import { currentLocale, type Locale } from './locale'

/** A whole message, and its Portuguese with `$1` for each group. */
export type Wording = [RegExp, string]

// Each feature may word its own, in a `problems.ts` whose default export is a list of them.
const WORDINGS = Object.values(
  import.meta.glob<Wording[]>(['./wordings.ts', '../features/*/problems.ts'], { eager: true, import: 'default' }),
).flat()

export function wordProblem(message: string, locale: Locale = currentLocale()): string {
  const found = locale === 'pt-BR' && WORDINGS.find(([pattern]) => pattern.test(message))
  const text = found ? message.replace(...found) : message
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** What an error has to say, place by place. One with no details has the empty path. */
export function problemsOf(error: unknown): Problem[] {
  if (error instanceof ApiError && error.details.length) return error.details
  return error instanceof Error ? [{ path: '', message: error.message }] : []
}

/** Worded messages by path, as a form's `setErrors` takes them. */
export function fieldErrors(error: unknown): Record<string, string> {
  return Object.fromEntries(problemsOf(error).map(({ path, message }) => [path, wordProblem(message)]))
}
