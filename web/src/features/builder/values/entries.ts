/** Turns the server's shapes into the tree of values that the picker, the chips and the conditions show. */

import { textOf } from '@/api/json'
import type { Models } from '@/api/types'
import type { Locale } from '@/i18n/locale'
import { nameOf, type Catalogue } from '@/workflow/catalogue'
import type { WorkflowDocument } from '@/workflow/document'
import { keyOf, lastKeyOf } from '@/workflow/expressions'
import { useKeyNames } from '@/workflow/keyNames'
import { fieldName } from '@/workflow/names'
import type { Shape } from './chips'
import { useT } from './texts'

export interface Entry {
  expression: string
  group: string
  /** The labels of what it is inside, and its own last. */
  trail: string[]
  shape: Shape
  /** The expressions of what it is inside. */
  parents: string[]
  /** It is already written for people, and takes no format. */
  isWritten?: boolean
}

/** Tells whether a shape is that of a message from a person, whose keys are Compasso's though only some are listed. */
const isMessage = ({ known = 'some', fields }: Shape) => known === 'some' && !!fields?.channel && !!fields.text

export const labelOf = ({ trail }: Entry) => trail.at(-1) ?? ''
export const isGroup = ({ shape }: Entry) => shape.type === 'object'

/** They come in the order of the tree, each before what is inside it. */
export function entriesOf(
  values: Models['NamedValue'][],
  { nodes }: Pick<WorkflowDocument, 'nodes'>,
  catalogue: Catalogue,
  locale: Locale,
): Entry[] {
  const [t, keyName] = [useT.in(locale), useKeyNames.in(locale)]

  function branch(parent: Entry, expression: string, label: string, shape: Shape): Entry[] {
    const parents = parent.trail.length ? [...parent.parents, parent.expression] : []
    // Few need a member's opt-outs, so like the parts of a failure they are found only by a search.
    const isRare = shape.isRare || parent.shape.isRare || lastKeyOf(expression) === 'optedOut'
    const entry = { ...parent, expression, parents, trail: [...parent.trail, label], shape: { ...shape, isRare } }
    return [entry, ...inside(entry, namerOf(shape))]
  }
  /** Keys that another system chose are shown as it writes them. */
  function namerOf(shape: Shape, isOurs = shape.known === 'all' || isMessage(shape)) {
    if (shape.fields?.optedOut) return (key: string) => fieldName(key, locale)
    return (key: string) => (isOurs && useKeyNames.has(key) ? keyName(key) : key)
  }
  function inside(entry: Entry, name: (key: string) => string): Entry[] {
    const { expression, shape } = entry
    if (shape.type === 'list')
      return [
        ...branch(entry, `${expression} | length`, t('howMany'), { type: 'number' }),
        ...(shape.item ? branch(entry, `${expression}[0]`, t('firstItem'), shape.item) : []),
      ]
    return Object.entries(shape.fields ?? {})
      .filter(([key, one]) => !((entry.trail.length === 0 || key === 'parent') && isClutter(key, one)))
      .flatMap(([key, one]) => branch(entry, expression ? keyOf(expression, key) : key, one.label ?? name(key), one))
  }

  return values.flatMap(({ kind, expression, node, shape }) => {
    const source = nodes[node ?? '']
    const own = kind === 'member' || kind === 'variables' ? t(kind) : (shape.label ?? kind)
    const root: Entry = { expression, group: source ? nameOf(catalogue, source) : own, trail: [], parents: [], shape }
    if (shape.type !== 'object') return branch(root, expression, t('whole'), shape)
    if (kind !== 'member') return inside(root, namerOf(shape, !!source))
    const example = textOf(shape.fields?.name?.example).split(' ')[0]
    return [
      written(root.group, 'member.name | first_name', t('firstName'), example),
      ...inside(root, (key) => fieldName(key, locale)),
    ]
  })
}

/** What the templates of one place can read. */
export interface Values {
  entries: Entry[]
  shapes?: Models['Shapes']
}

/**
 * Finds the value at a path. That may be an answer that is read by its bare name, or lie inside something of which
 * there is no sample yet.
 */
export function entryAt({ entries, shapes }: Values, path: string): Entry | undefined {
  const hasBareNames = shapes?.values.some((value) => value.areVariables)
  const at = (path: string) => entries.find((entry) => entry.expression === path)
  const found = at(path) ?? (hasBareNames ? at(`trigger.${path}`) : undefined)
  if (found) return found
  const outer = entries.findLast(({ expression }) => ['.', '['].some((mark) => path.startsWith(expression + mark)))
  const isOpen = outer && ['any', 'object'].includes(outer.shape.type) && (outer.shape.known ?? 'some') === 'some'
  return isOpen ? { ...outer, expression: path, trail: [lastKeyOf(path)], shape: { type: 'any' } } : undefined
}

/** Nobody points at these parts of an output. They can still be typed. */
function isClutter(key: string, shape: Shape): boolean {
  const isEmpty = !shape.fields && shape.example == null && shape.type !== 'text'
  return (['headers', 'query', 'parent'].includes(key) && isEmpty) || (key === 'path' && !shape.example)
}

export function written(group: string, expression: string, label: string, example?: string): Entry {
  return { expression, group, trail: [label], parents: [], shape: { type: 'text', example }, isWritten: true }
}
