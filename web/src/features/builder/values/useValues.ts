import { useDebouncedValue } from '@mantine/hooks'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { createContext, use, useCallback, useMemo } from 'react'
import { api } from '@/api/client'
import { textOf, writeJson } from '@/api/json'
import { useCan } from '@/api/session'
import type { Models } from '@/api/types'
import { useFormat } from '@/i18n/format'
import { useLocale } from '@/i18n/locale'
import { isDate } from '@/ui/DayField'
import { useAnswers } from '@/ui/TypedInput'
import { nameOf } from '@/workflow/catalogue'
import { linksOf, reach } from '@/workflow/links'
import { describeOffset } from '@/workflow/summary'
import { unplace } from '../draft/edits'
import { useDocument, useDraft, useTypes } from '../draft/store'
import { readChip, writeChip, type Shape } from './chips'
import { entriesOf, entryAt, labelOf, written, type Entry, type Values } from './entries'
import { useFormatNames, useT } from './texts'

export const SHAPES = '/v1/shapes'
export const ValuesContext = createContext<Values | null>(null)

/** Examples are real data, so only editors are given them. */
function useShapes(question: Models['ShapesQuestion'], isWanted = true) {
  return useQuery({
    queryKey: [SHAPES, writeJson(question)],
    queryFn: ({ signal }) => api.post(SHAPES, question, { signal }),
    enabled: useCan('editor') && isWanted,
    placeholderData: keepPreviousData,
    staleTime: isWanted ? 0 : Infinity,
    gcTime: 0,
  }).data
}

function general(t: ReturnType<typeof useT>): Entry[] {
  const group = t('general')
  return [
    written(group, 'now | date', t('today')),
    written(group, 'now | time', t('time')),
    { expression: 'now', group, trail: [t('now')], parents: [], shape: { type: 'datetime' } },
  ]
}

/** Asks the server about one node of the draft, whenever the typing pauses. */
export function useValuesOfNode(node: string): Values {
  const [t, locale, catalogue, workflow] = [useT(), useLocale(), useTypes(), useDraft((draft) => draft.saved.id)]
  const [document] = useDebouncedValue(useDocument(), 400)
  const shapes = useShapes({ workflow, node, nodes: unplace(document).nodes })
  return useMemo(() => {
    const before = reach(linksOf(catalogue, document), node, 'up')
    const callbacks = Object.entries(document.nodes)
      .filter(([id, other]) => other.type === 'wait_callback' && !before.has(id))
      .map(([id, other]) => written(nameOf(catalogue, other), `callback_url('${id}')`, t('callback')))
    const entries = [
      ...entriesOf(shapes?.values ?? [], document, catalogue, locale),
      ...callbacks,
      ...general(t),
      written(t('general'), 'run.triggeredAt | date', t('triggeredAt')),
    ]
    return { entries, shapes }
  }, [shapes, document, catalogue, locale, node, t])
}

/** Returns the open node's values or, outside the builder, those that any message can read. */
export function useValues(): Values {
  const [t, locale, given] = [useT(), useLocale(), use(ValuesContext)]
  const shapes = useShapes({}, !given)
  return useMemo(
    () => given ?? { entries: [...entriesOf(shapes?.values ?? [], { nodes: {} }, [], locale), ...general(t)], shapes },
    [given, shapes, locale, t],
  )
}

/** Returns a function that gives the words on an expression's chip, or null for one that is shown as code. */
export function useChipLabel(): (expression: string) => string | null {
  const [values, formatName, locale] = [useValues(), useFormatNames(), useLocale()]
  return useCallback(
    (expression) => {
      const chip = readChip(expression)
      const asListed = chip ? writeChip({ ...chip, fallback: undefined }) : expression
      const whole = values.entries.find((entry) => entry.expression === asListed)
      const entry = whole ?? (chip && entryAt(values, chip.path))
      if (!entry) return null
      const name =
        entry.trail.length > 2 || entry.expression.includes(' | length')
          ? entry.trail.slice(-2).join(' › ')
          : labelOf(entry)
      if (whole || !chip) return name
      const { offset, format } = chip
      return [name, offset && describeOffset(offset, locale), format && formatName(format)].filter(Boolean).join(' · ')
    },
    [values, formatName, locale],
  )
}

/** Returns a function that writes a shape's example as a message would have it. */
export function useExamples(): (shape: Shape) => string {
  const [locale, format, answer, currency] = [useLocale(), useFormat(), useAnswers(), useValues().shapes?.currency]
  return ({ type, example }) => {
    const [text, number] = [textOf(example), Number(textOf(example))]
    if (!text || Array.isArray(example)) return ''
    if (typeof example === 'boolean') return type === 'boolean' ? answer(`${example}`) : ''
    if (type === 'money' && currency && !isNaN(number))
      return number.toLocaleString(locale, { style: 'currency', currency })
    if (type === 'date' && isDate(text)) return new Date(text).toLocaleDateString(locale, { timeZone: 'UTC' })
    return type === 'datetime' && !isNaN(Date.parse(text)) ? format.dateTime(text) : text
  }
}
