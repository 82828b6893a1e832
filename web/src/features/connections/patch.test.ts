import { expect, test } from 'vitest'
import { patchOf } from './patch'

const saved = { host: 'mail', hours: '08:00-21:00', headers: { A: '[redacted]', B: '[redacted]' } }

test('a secret that was not retyped is left out of the patch', () => {
  expect(patchOf(saved, { ...saved, password: undefined })).toEqual({})
})

test('what was removed is null in the patch, inside the headers too', () => {
  const draft = { host: 'mail', password: null, headers: { A: '[redacted]', C: 'new' } }
  expect(patchOf(saved, draft)).toEqual({ hours: null, password: null, headers: { B: null, C: 'new' } })
})
