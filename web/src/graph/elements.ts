/** Turns a document into what the canvas draws. */

import type { Edge, Node } from '@xyflow/react'
import { formatDuration, readDuration } from '@/i18n/durations'
import type { Locale } from '@/i18n/locale'
import { defineTexts } from '@/i18n/texts'
import { nameOf, typeOf, type Catalogue, type NodeType } from '@/workflow/catalogue'
import { isBuiltIn, type Point, type WorkflowDocument, type WorkflowNode } from '@/workflow/document'
import { linksOf, shownPortsOf, type Link, type Port } from '@/workflow/links'
import type { Names } from '@/workflow/names'
import { questionsIn, summarize } from '@/workflow/summary'
import { boxesOf } from './geometry'
import type { Mark, Marks } from './marks'
import type { Box } from './sizes'

export type CardData = { type: NodeType; title: string; summary: string; ports: Port[]; mark: Mark }
export type FlowNode = Node<CardData, 'card' | 'frame'>
export type FlowEdge = Edge<{ link: Link }, 'link'>

export interface Drawing {
  catalogue: Catalogue
  document: WorkflowDocument
  positions: Map<string, Point>
  marks: Marks
  names: Names
}

const markOf = (marks: Marks, id: string): Mark => (Object.hasOwn(marks, id) && marks[id]) || {}

const texts = defineTexts({ after: 'After {duration}', later: 'Later', link: 'Link from {source} to {target}' })

/** A node's `after` comes first on its card, since nothing else in the drawing shows that it waits. */
function afterOf({ after }: WorkflowNode, locale: Locale): string {
  const [t, seconds] = [texts.in(locale), readDuration(after)]
  if (!after || seconds === 0) return ''
  return seconds === null ? t('later') : t('after', { duration: formatDuration(seconds, locale) })
}

export function flowNodes({ catalogue, document, positions, marks, names }: Drawing): FlowNode[] {
  const [boxes, questions] = [boxesOf(document, positions), questionsIn(document)]
  return Object.entries(document.nodes).map(([id, node]) => {
    const [type, title, mark] = [typeOf(catalogue, node), nameOf(catalogue, node), markOf(marks, id)]
    const parts = isBuiltIn(document) ? [] : [afterOf(node, names.locale), summarize(type, node, names, questions)]
    const summary = parts.filter(Boolean).join(' · ')
    const { x, y, width, height } = boxes.get(id) as Box
    return {
      id,
      type: positions.has(id) ? 'card' : 'frame',
      position: { x, y },
      width,
      height,
      zIndex: positions.has(id) ? 0 : -1,
      ariaLabel: summary ? `${title}: ${summary}` : title,
      data: { type, title, summary, mark, ports: shownPortsOf(catalogue, node) },
    }
  })
}

export function flowEdges({ catalogue, document, marks, names }: Drawing): FlowEdge[] {
  const titles = new Map(Object.entries(document.nodes).map(([id, node]) => [id, nameOf(catalogue, node)]))
  const [t, titleOf] = [texts.in(names.locale), (id: string) => titles.get(id) ?? id]
  return linksOf(catalogue, document).map((link) => {
    const { source, port, target } = link
    const [from, to] = [markOf(marks, source), markOf(marks, target)]
    const isTaken = from.taken === 'all' || (from.taken && (port === null || from.taken.includes(port)))
    const tone = from.tone === 'dim' || to.tone === 'dim' || (from.taken && !isTaken) ? 'dim' : isTaken ? 'lit' : ''
    return {
      id: `${source} ${port} ${target}`,
      type: 'link',
      source,
      sourceHandle: port ?? 'read',
      target,
      className: port === null ? `mapping ${tone}` : tone,
      selectable: port !== null,
      ariaLabel: t('link', { source: titleOf(source), target: titleOf(target) }),
      data: { link },
    }
  })
}
