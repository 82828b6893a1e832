import { parseDocument, Scalar, stringify, visit, type YAMLError } from 'yaml'
import { isObject, parseExactJson, WholeDecimal, writeJson, type Json } from '@/api/json'
import { download } from '@/ui/download'
import type { WorkflowDocument, WorkflowNode } from '@/workflow/document'

export class YamlFault extends Error {
  constructor(
    readonly kind: 'syntax' | 'repeated' | 'braces' | 'shape',
    readonly line?: number,
  ) {
    super(kind)
  }
}

export function writeYaml(value: unknown): string {
  const keepPoint = (_: unknown, part: unknown) =>
    part instanceof WholeDecimal ? Object.assign(new Scalar(part.valueOf()), { minFractionDigits: 1 }) : part
  return stringify(value, keepPoint, { lineWidth: 0, aliasDuplicateObjects: false })
}

/** As the server reads it: integers keep their digits, and a leading zero or plus sign makes text. */
export function readYaml(text: string): Json {
  const parsed = parseDocument(text, { intAsBigInt: true, stringKeys: true, merge: true })
  const [error] = [...parsed.errors, ...parsed.warnings]
  if (error) throw new YamlFault(kindOf(error), error.linePos?.[0].line)
  visit(parsed, {
    Scalar(_, scalar) {
      const { value, source = '' } = scalar
      if (typeof value !== 'number' && typeof value !== 'bigint') return
      if (/^(\+|-?0\d)/.test(source) || (typeof value === 'number' && !Number.isFinite(value))) scalar.value = source
      else if (Number.isInteger(value)) scalar.value = new WholeDecimal(value)
    },
  })
  try {
    return parseExactJson(writeJson(parsed.toJS()))
  } catch {
    throw new YamlFault('syntax') // an alias with no anchor or inside its own, or too many
  }
}

function kindOf({ code }: YAMLError): YamlFault['kind'] {
  return code === 'DUPLICATE_KEY' ? 'repeated' : code === 'NON_STRING_KEY' ? 'braces' : 'syntax'
}

/** Only as much shape as the canvas needs. The server checks the rest. */
export function readWorkflow(text: string): WorkflowDocument {
  const document = readYaml(text)
  const isNode = (node: unknown): node is WorkflowNode => isObject(node) && typeof node.type === 'string'
  if (isObject(document) && isObject(document.nodes) && Object.values(document.nodes).every(isNode)) {
    return document as WorkflowDocument
  }
  throw new YamlFault('shape')
}

export function exportWorkflow(document: WorkflowDocument) {
  download(`${document.id}.yaml`, new Blob([writeYaml(document)], { type: 'application/yaml' }))
}
