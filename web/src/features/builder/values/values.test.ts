import { expect, test } from 'vitest'
import { parseJson } from '@/api/json'
import { readTests, writeTests, type Operator } from '@/workflow/conditions'
import { formatsFor, readChip, writeChip, type Shape } from './chips'
import { entryAt, type Entry } from './entries'
import { fitted } from './fitting'
import { placeInJson } from './placing'

test('a chip is read back as it was written', () => {
  const path = String.raw`trigger.body['d\'água'][0].preco`
  for (const type of ['text', 'number', 'money', 'boolean', 'datetime', 'list'] as const)
    for (const format of formatsFor(path, { type }))
      for (const chip of [
        { path, format },
        { path, format, fallback: null },
        { path, format, offset: '-1d' },
        { path, format, offset: '90m', fallback: '' },
        { path, format, fallback: "n'a | default('x')" },
      ])
        expect(readChip(writeChip(chip))).toEqual(chip)
  expect(readChip('member.name | upper')).toBeNull()
})

test.each<[string, Shape, string]>([
  ['member.born', { type: 'date' }, 'date'],
  ['member.born', { type: 'date', readWith: 'parse_date' }, ''],
  ['loop.current.preco', { type: 'money', example: '1234.56' }, 'money'],
  ['trigger.body.weight', { type: 'number', example: 1.5 }, 'number'],
  ['trigger.body.order_id', { type: 'number', example: 7 }, ''],
  ['trigger.body.paid', { type: 'boolean' }, 'yes_no'],
])('%s goes into a message as a person writes it', (path, shape, format) => {
  expect(formatsFor(path, shape)[0]).toBe(format)
})

test.each([
  ['^', { sku: '{{ a.sku }}' }],
  ['{"x": ^}', { x: '{{ a.sku }}' }],
  ['{"x": "n\\"º ^"}', { x: 'n"º {{ a.sku }}' }],
  ['{"sku": 1}^', { sku: 1, sku2: '{{ a.sku }}' }],
  ['[1]^', [1, '{{ a.sku }}']],
])('a value put into %s leaves valid JSON', (marked, expected) => {
  const [text, at] = [marked.replace('^', ''), marked.indexOf('^')]
  const { from, to, insert } = placeInJson(text, at, at, 'a.sku')
  expect(parseJson(text.slice(0, from) + insert + text.slice(to))).toEqual(expected)
})

test.each<[Shape, Operator, string, string]>([
  [{ type: 'number' }, 'is', '200', 'x.y == 200'],
  [{ type: 'any' }, 'is', '200', "x.y | string == '200'"],
  [{ type: 'text' }, 'is', '200', "x.y == '200'"],
  [{ type: 'number', readWith: 'float' }, 'atLeast', '18', '(x.y is not none and x.y | float >= 18)'],
  [{ type: 'boolean' }, 'isYes', 'left over', 'x.y == true'],
  [{ type: 'datetime' }, 'onDay', '', "x.y | date('yyyy-MM-dd') == '2027-03-01'"],
  [
    { type: 'date', readWith: 'parse_date' },
    'ageAtLeast',
    '18',
    '(x.y is not none and x.y | parse_date | age(now) >= 18)',
  ],
])('a row on %j is written for its type, and read back', (shape, operator, value, expression) => {
  const row = fitted({ field: 'x.y', operator, value }, shape, '2027-03-01')
  expect(writeTests({ join: 'and', tests: [row] })).toBe(expression)
  expect(readTests(expression)?.tests).toEqual([{ ...row, isGuarded: row.isGuarded || undefined }])
})

test.each([
  ['trigger.place', true, 'Where'],
  ['place', true, 'Where'],
  ['place', false, undefined],
  ['trigger.body.customer.name', false, 'name'],
  ['trigger.sampled.nmae', false, undefined],
  ['trigger.place.street', false, undefined],
])('%s, where answers are variables is %s, is the value %s', (path, areVariables, label) => {
  const entry = (expression: string, name: string, shape: Shape): Entry => {
    return { expression, group: 'Form', trail: [name], parents: [], shape }
  }
  const entries = [
    entry('trigger.place', 'Where', { type: 'text' }),
    entry('trigger.body', 'Body', { type: 'any' }),
    entry('trigger.sampled', 'Sampled', { type: 'object', known: 'seen' }),
  ]
  const trigger = {
    kind: 'trigger',
    expression: 'trigger',
    node: 'form',
    shape: { type: 'object' },
    areVariables,
  } as const
  const shapes = {
    values: [trigger],
    currency: 'BRL',
    isAboutNobody: false,
    takesSample: false,
    sample: null,
    output: null,
  }
  expect(entryAt({ entries, shapes }, path)?.trail.at(-1)).toBe(label)
})
