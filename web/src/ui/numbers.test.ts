import { expect, test } from 'vitest'
import { readNumber } from './numbers'

test.each([
  ['1.234,56', 'pt-BR', 1234.56],
  ['1.500', 'pt-BR', 1500],
  ['1.500', 'en', 1.5],
  [' -007 ', 'en', -7],
  ['9007199254740993', 'en', 9007199254740993n],
  ['12.5', 'pt-BR', undefined],
  ['1,23', 'en', undefined],
] as const)('%s in %s is read as %s', (typed, locale, number) => {
  expect(readNumber(typed, locale)).toBe(number)
})
