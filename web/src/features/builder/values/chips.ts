/** Reads and writes a chip: a value in a text, with the format that it is written in and what stands for it if empty. */

import type { Models } from '@/api/types'
import { PATH, quoted, TEXT, unquoted } from '@/workflow/expressions'

export type Shape = Models['Shape']

/** Each is the filter that writes a value. The empty one leaves it as it is. */
export type Format =
  | ''
  | 'money'
  | 'number'
  | 'int'
  | 'date'
  | "date('long')"
  | "date('yyyy-MM-dd')"
  | 'time'
  | 'datetime'
  | 'weekday'
  | 'yes_no'
  | 'first_name'
  | 'name_case'
  | "join(', ')"
  | 'of_the_day(now)'

export interface Chip {
  path: string
  /** It moves a date before that is written, as in `-2h` or `1d`. */
  offset?: string
  format: Format
  /** Null leaves it with no value, which in a text is nothing. */
  fallback?: string | null
}

const DAYS: Format[] = ['date', "date('long')", 'weekday']
const FORMATS: Partial<Record<Shape['type'], Format[]>> = {
  text: ['', 'first_name', 'name_case', 'int'],
  number: ['number', 'money', ''],
  money: ['money', 'number', ''],
  boolean: ['yes_no', ''],
  date: [...DAYS, ''],
  datetime: ['datetime', ...DAYS, 'time', "date('yyyy-MM-dd')", ''],
  list: ["join(', ')", 'of_the_day(now)', ''],
  any: ['', 'money', 'number', 'int', 'date', 'time', 'datetime', 'yes_no'],
}
const ALL = new Set(Object.values(FORMATS).flat())
const CODE = /(^|[._'])(id|code|codigo|numero|number|pedido|order|ano|year|status)('\])?$/i
const OFFSET = String.raw`date_(add|subtract)\((?:days=(\d+)|'(\d+[hm])')\)`
const CHIP = new RegExp(
  String.raw`^(${PATH})(?: \| ${OFFSET})?(?: \| (?!default)(.+?))??(?: \| default\((${TEXT}|none)\))?$`,
)

/** Returns the formats that suit a value. The first is the one in which a person would write it. */
export function formatsFor(path: string, shape: Shape): Format[] {
  const isListOfGroups = shape.type === 'list' && ['object', 'file', 'list'].includes(shape.item?.type ?? '')
  if (shape.readWith === 'parse_date' || isListOfGroups || path.endsWith(' | length')) return ['']
  // A code takes no thousands separator.
  const isCode = CODE.test(path) || /^\d{4,}$/.test(String(shape.example as string))
  return shape.type === 'number' && isCode ? ['', 'number', 'money'] : (FORMATS[shape.type] ?? [''])
}

/** Days are those of the calendar, so they keep the time of day across a change of the clocks. */
function offsetFilter(offset: string): string {
  const length = offset.replace('-', '')
  const argument = length.endsWith('d') ? `days=${parseInt(length)}` : quoted(length)
  return `date_${length === offset ? 'add' : 'subtract'}(${argument})`
}

export function writeChip({ path, offset, format, fallback }: Chip): string {
  return [
    path,
    offset && offsetFilter(offset),
    format,
    fallback !== undefined && `default(${fallback === null ? 'none' : quoted(fallback)})`,
  ]
    .filter(Boolean)
    .join(' | ')
}

/** Returns null for an expression that is more than a chip can show. */
export function readChip(expression: string): Chip | null {
  const [, path, way, days, duration, format = '', fallback] = CHIP.exec(expression.trim()) ?? []
  if (!path || !ALL.has(format as Format)) return null
  return {
    path,
    ...(way && { offset: `${way === 'add' ? '' : '-'}${duration ?? `${days}d`}` }),
    format: format as Format,
    ...(fallback !== undefined && { fallback: fallback === 'none' ? null : unquoted(fallback) }),
  }
}
