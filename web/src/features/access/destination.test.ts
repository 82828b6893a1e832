import { expect, test } from 'vitest'
import { destination } from './destination'

const ORIGIN = 'https://flows.example.org'

test('signing in leads back to the page that was asked for', () => {
  expect(destination('/tasks/7?a=1', ORIGIN)).toBe(`${ORIGIN}/tasks/7?a=1`)
})

test.each([null, 'https://example.com', '//example.com', '/\\example.com', '@example.com', '.example.com'])(
  'and never out of the app: %s',
  (next) => expect(new URL(destination(next, ORIGIN)).origin).toBe(ORIGIN),
)
