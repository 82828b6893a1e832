import { expect, test } from 'vitest'
import { blanksIn, definitionOf, groupOf, readDay, type Definition } from './rules'

test('a definition comes back from the editor as it went in', () => {
  const definition: Definition = {
    any: [
      { field: 'code', op: 'is', value: 9007199254740993n },
      { all: [{ event: 'came', within: '12h' }, { any: [] }] },
    ],
  }
  expect(definitionOf(groupOf(definition))).toEqual(definition)
})

test('blanks are named by the paths that the server uses', () => {
  const group = groupOf({
    all: [
      { field: 'age', op: 'is', value: 0 },
      { any: [{ field: 'city', op: 'is_empty' }, { field: 'city', op: 'is' }, { event: '' }] },
    ],
  })
  expect(blanksIn(group)).toEqual(['all.1.any.1.value', 'all.1.any.2.event'])
})

test.each([
  ['Há 2 semanas', { kind: 'ago', amount: 14 }],
  ['30 days ago', { kind: 'ago', amount: 30 }],
  ['3 dias atrás', { kind: 'ago', amount: 3 }],
  ['em 7d', { kind: 'ahead', amount: 7 }],
  ['hoje', { kind: 'today' }],
  ['2027-03-25', { kind: 'date', amount: '2027-03-25' }],
  ['42', null],
])('the day %s is read', (text, day) => {
  expect(readDay(text)).toEqual(day)
})
