/** The server words its messages in English. `wordings/` has each in Portuguese; one that it lacks shows as it came. */

import { ApiError } from '@/api/client'
import type { Problem } from '@/api/types'
import { currentLocale, type Locale } from './locale'

type Wordings = Record<string, string | null>

/** A message that begins with a value leaves a place before it, as in `Phone: '12' is not…`, to the wording `{}: {}`. */
const FIRST_VALUE = `(['"].*?|(?:(?!: ).)*?)`
const THOUSANDS = /^\d{1,3}(,\d{3})+$/

function patternOf(english: string): RegExp {
  const escaped = english.split('{}').map((part) => part.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'))
  return new RegExp(`^${escaped.join('(.*?)').replace(/^\(\.\*\?\)/, FIRST_VALUE)}$`, 's')
}

const fixedLength = (english: string) => english.replaceAll('{}', '').length

/** The most particular first. */
const WORDINGS = Object.values(import.meta.glob<Wordings>('./wordings/*.json', { eager: true, import: 'default' }))
  .flatMap((wordings) => Object.entries(wordings))
  .sort(([one], [other]) => fixedLength(other) - fixedLength(one))
  .flatMap(([english, portuguese]) => (portuguese ? { pattern: patternOf(english), portuguese } : []))

function inPortuguese(message: string): string {
  const found = WORDINGS.find(({ pattern }) => pattern.test(message))
  if (!found) return message
  const values = found.pattern.exec(message) ?? []
  return found.portuguese.replace(/([$%])(\d)/g, (_, mark, place) => {
    const value = values[place] ?? ''
    if (THOUSANDS.test(value)) return value.replaceAll(',', '.')
    return mark === '%' ? inPortuguese(value) : value
  })
}

export function wordProblem(message: string, locale: Locale = currentLocale()): string {
  const text = locale === 'pt-BR' ? inPortuguese(message) : message
  // A name in a template, such as `member.name`, keeps its case.
  return /^\w+[._[]\w/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1)
}

/** Where the server's sentences in Portuguese quote one of its messages: in explanations, and in notices. */
const QUOTED_CAUSES = [
  /(?<=(?:\d\d:\d\d|confirme|não foi enviado): ).+/s,
  /(?<=tem um erro \().+(?=\)\.$)/s,
  /(?<=(?:ter sido feita|não foi entregue): ).+(?=\. (?:Verifique|Outras) )/s,
]

export function wordCauseIn(sentence: string, locale: Locale = currentLocale()): string {
  const quoted = QUOTED_CAUSES.find((pattern) => pattern.test(sentence))
  return quoted && locale === 'pt-BR' ? sentence.replace(quoted, inPortuguese) : sentence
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
