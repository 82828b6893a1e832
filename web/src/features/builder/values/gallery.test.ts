import { expect, test } from 'vitest'
import { isObject, type Json } from '@/api/json'
import { readTests } from '@/workflow/conditions'
import { readYaml } from '../draft/yaml'
import { readChip } from './chips'

const FILES = import.meta.glob<string>(
  ['../../../../../src/compasso/features/gallery/workflows/*.yaml', '!**/*.scenarios.yaml'],
  {
    query: '?raw',
    import: 'default',
    eager: true,
  },
)

/** Returns the conditions that rows cannot show, and the tags that chips cannot. */
function codeIn(value: Json | undefined, key = ''): string[] {
  if (Array.isArray(value)) return value.flatMap((one) => codeIn(one))
  if (isObject(value)) return Object.entries(value).flatMap(([key, one]) => codeIn(one, key))
  if (typeof value !== 'string') return []
  if (key === 'if' || key === 'when') return readTests(value) ? [] : [value]
  const tags = [...value.matchAll(/\{\{(.*?)\}\}|\{%/gs)]
  return tags.filter(([, inside = '']) => !readChip(inside) && !inside.includes('callback_url(')).map(([tag]) => tag)
}

test('every template of the gallery can be edited as chips and rows, in each language', () => {
  expect(Object.keys(FILES).length).toBeGreaterThan(30)
  expect(Object.values(FILES).flatMap((text) => codeIn(readYaml(text)))).toEqual([])
})
