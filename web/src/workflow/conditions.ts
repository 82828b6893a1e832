/** Reads and writes the conditions that can be edited as rows, with no code: tests joined by all `and` or all `or`. */

import { defineTexts } from '@/i18n/texts'
import { writeNumber } from '@/ui/numbers'
import { lastKeyOf, PATH, quoted, TEXT, unquoted } from './expressions'
import type { Names } from './names'

const NUMBER = String.raw`-?\d+(?:\.\d+)?`
const FIELD = String.raw`${PATH}(?: \| length)?`
const FILTERS = ['float', 'string', 'parse_date', "date('yyyy-MM-dd')"] as const

/**
 * In each test's form, `$f` is the field with its filter, `$t` a text, `$n` a number and `$d` a date.
 * A test with no field is about an event.
 */
const FORMS = {
  onDay: '$f == $d',
  before: '$f < $d',
  after: '$f > $d',
  isToday: 'now | days_until($f) == 0',
  isPast: 'now | days_until($f) < 0',
  isFuture: 'now | days_until($f) > 0',
  ageAtLeast: '$f | age(now) >= $n',
  ageAtMost: '$f | age(now) <= $n',
  isGiven: '$f is not none',
  isMissing: '$f is none',
  differs: '$f != $n',
  is: '$f == $t',
  isNot: '$f != $t',
  contains: '$t in $f',
  lacks: '$t not in $f',
  isFilled: '$f',
  isEmpty: 'not $f',
  isYes: '$f == true',
  isNo: '$f == false',
  equals: '$f == $n',
  above: '$f > $n',
  below: '$f < $n',
  atLeast: '$f >= $n',
  atMost: '$f <= $n',
  happened: 'happened($t, since=run.triggeredAt)',
  notHappened: 'not happened($t, since=run.triggeredAt)',
  ever: 'happened($t)',
  never: 'not happened($t)',
}

export type Operator = keyof typeof FORMS
export const OPERATORS = Object.keys(FORMS) as Operator[]

export interface Test {
  field: string
  operator: Operator
  value: string
  /** It turns the field's value into the type that it is compared as. */
  filter?: (typeof FILTERS)[number]
  /** The test is false for a missing value, on which it would otherwise fail. */
  isGuarded?: boolean
}

export interface Tests {
  join: 'and' | 'or'
  tests: Test[]
}

export const useOperatorNames = defineTexts<Operator | Tests['join'] | 'count' | 'changed' | 'newValue'>({
  changed: '{name} has changed',
  newValue: 'the new value of {name}',
  count: 'the number of {name}',
  onDay: 'is on',
  before: 'is before',
  after: 'is after',
  isToday: 'is today',
  isPast: 'is before today',
  isFuture: 'is after today',
  ageAtLeast: 'gives an age of at least',
  ageAtMost: 'gives an age of at most',
  isGiven: 'is filled in',
  isMissing: 'is empty',
  differs: 'is not the number',
  is: 'is',
  isNot: 'is not',
  contains: 'contains',
  lacks: 'does not contain',
  isFilled: 'is filled in',
  isEmpty: 'is empty',
  isYes: 'is yes',
  isNo: 'is no',
  equals: 'is the number',
  above: 'is more than',
  below: 'is less than',
  atLeast: 'is at least',
  atMost: 'is at most',
  happened: 'happened since the trigger',
  notHappened: 'has not happened since the trigger',
  ever: 'has ever happened',
  never: 'has never happened',
  and: 'and',
  or: 'or',
})

export const isAboutEvent = (operator: Operator) => !FORMS[operator].includes('$f')
export const isField = (text: string) => new RegExp(`^${FIELD}$`).test(text)
export const isNumeral = (text: string) => new RegExp(`^${NUMBER}$`).test(text)

export function operandOf(operator: Operator): 'text' | 'number' | 'date' | null {
  const form = FORMS[operator]
  return form.includes('$t') ? 'text' : form.includes('$n') ? 'number' : form.includes('$d') ? 'date' : null
}

const escaped = (text: string) => text.replace(/[().|]/g, '\\$&')
const PARTS: Record<string, string> = {
  $f: String.raw`(?<f>${FIELD})(?: \| (?<filter>${FILTERS.map(escaped).join('|')}))?`,
  $t: `(?<t>${TEXT})`,
  $n: `(?<n>${NUMBER})`,
  $d: String.raw`(?<t>'\d{4}-\d\d-\d\d')`,
}
const PATTERNS = OPERATORS.flatMap((operator) => {
  const form = escaped(FORMS[operator]).replace(/\$[ftnd]/g, (part) => PARTS[part] as string)
  return [form, String.raw`\((?<guard>${PATH}) is not none and ${form}\)`].map(
    (pattern) => [operator, new RegExp(`^${pattern}(?: (?<join>and|or) (?=.)|$)`)] as const,
  )
})
const pathOf = (field: string) => field.replace(/ \| length$/, '')

/** Returns the tests of an expression, or null if rows cannot show it. */
export function readTests(expression: string): Tests | null {
  const [tests, joins] = [[] as Test[], new Set<string>()]
  let rest = expression.trim()
  while (rest) {
    const [operator, pattern] = PATTERNS.find(([, pattern]) => pattern.test(rest)) ?? []
    const found = pattern?.exec(rest)
    if (!operator || !found) return null
    const { f = '', t, n = '', filter, guard, join } = found.groups ?? {}
    if (guard && guard !== pathOf(f)) return null
    const value = t ? unquoted(t) : n
    tests.push({ field: f, operator, value, filter: filter as Test['filter'], isGuarded: guard ? true : undefined })
    if (join) joins.add(join)
    rest = rest.slice(found[0].length)
  }
  return joins.size > 1 ? null : { join: joins.has('or') ? 'or' : 'and', tests }
}

export function writeTests({ join, tests }: Tests): string {
  const write = ({ field, operator, value, filter, isGuarded }: Test) => {
    const parts: Record<string, string> = {
      $f: filter ? `${field} | ${filter}` : field,
      $t: quoted(value),
      $d: quoted(value),
      $n: isNumeral(value) ? value : String(Number(value) || 0),
    }
    const form = FORMS[operator].replace(/\$[ftnd]/g, (part) => parts[part] as string)
    return isGuarded ? `(${pathOf(field)} is not none and ${form})` : form
  }
  return tests.map(write).join(` ${join} `)
}

/** `event` is the one that the condition is about, if it is a trigger's. */
export function describeCondition(expression: string, names: Names, event?: string): string {
  const { locale } = names
  const [found, name] = [readTests(expression), useOperatorNames.in(locale)]
  function describe({ field, operator, value }: Test) {
    if (isAboutEvent(operator)) return `${names.event(value)} ${name(operator)}`
    const [key, operand, own] = [lastKeyOf(field), operandOf(operator), names.at(field, event)]
    const isChange = field.startsWith('trigger.data.changed')
    if (isChange && operator === 'isFilled') return name('changed', { name: own.field(key) })
    const subject = isChange ? name('newValue', { name: own.field(key) }) : own.field(key)
    const day = operand === 'date' && new Date(value).toLocaleDateString(locale, { timeZone: 'UTC' })
    const shown = day || (operand === 'number' ? writeNumber(value, locale) : own.value(key, value))
    return `${pathOf(field) === field ? subject : name('count', { name: subject })} ${name(operator)} ${shown}`.trim()
  }
  if (!found) return expression
  // Rows that take one word in several spellings are said once.
  const said = found.tests.map(describe)
  const isFirst = (one: string, index: number) =>
    said.findIndex((other) => other.toLowerCase() === one.toLowerCase()) === index
  return said.filter(isFirst).join(` ${name(found.join)} `)
}
