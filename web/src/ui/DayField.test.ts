import { expect, test } from 'vitest'
import { readDate } from './DayField'

test.each([
  ['3/4/1990', 'pt-BR', '1990-04-03'],
  ['03/04/1990', 'en', '1990-03-04'],
  ['31/02/2027', 'pt-BR', null],
  ['07/30/2023', 'pt-BR', null],
  ['03/04/90', 'pt-BR', null],
] as const)('%s in %s is %s', (typed, locale, date) => {
  expect(readDate(typed, locale)).toBe(date)
})
