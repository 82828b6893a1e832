import { expect, test } from 'vitest'
import { formatDuration, readDuration } from './durations'
import { wordCauseIn, wordProblem } from './problems'
import { defineTexts } from './texts'

test.each([
  ['90s', 90],
  ['1h30m', 5400],
  ['1h30', 5400],
  ['1,5 horas', 5400],
  ['1 hour and 30 minutes', 5400],
  ['2 Semanas', 1_209_600],
  [0, 0],
  ['', null],
  ['15', null],
  ['1.5s', null],
  ['1.500s', null],
  ['1 month', null],
  ['2d {{ extra }}', null],
])('the duration %j is %j seconds', (text, seconds) => {
  expect(readDuration(text)).toBe(seconds)
})

test('a duration is said in either language', () => {
  expect([formatDuration(5400, 'en'), formatDuration(604_800, 'pt-BR')]).toEqual(['1 hour and 30 minutes', '7 dias'])
})

test('only one is singular, and a value is never read as a text of its own', () => {
  const t = defineTexts({
    runs: ['{{count, number}} runs', '{{count, number}} execuções'],
    runs_one: ['1 run', '1 execução'],
    hello: ['Hello {{name}}', 'Olá {{name}}'],
  }).in('pt-BR')
  const counted = [0, 1, 2, 1_000_000].map((count) => t('runs', { count }))
  expect(counted).toEqual(['0 execuções', '1 execução', '2 execuções', '1.000.000 execuções'])
  expect(t('hello', { name: '<b>$t(runs) {{name}} $&' })).toBe('Olá <b>$t(runs) {{name}} $&')
})

test('a problem is worded in Portuguese if it is known, and otherwise shown as it came', () => {
  const message = "'400d' is longer than the limit of 365 days"
  expect(wordProblem(message, 'pt-BR')).toBe("'400d' passa do limite de 365 dias")
  expect(wordProblem(message, 'en')).toBe(message)
  expect(wordProblem('something new', 'pt-BR')).toBe('Something new')
})

test.each([
  ['expected text, not a list', 'Deve ser um texto, e não uma lista'],
  ["there is no workflow 'a' yet", "O fluxo 'a' ainda não existe"],
  ["there is no member 'text $1 %1'", "O membro 'text $1 %1' não existe"],
  ["Contato: 'a: b' is not one e-mail address", "Contato: 'a: b' não é um endereço de e-mail"],
  ['a password has at most 1,000 characters', 'A senha pode ter no máximo 1.000 caracteres'],
  ['member.age / 0: division by zero', 'member.age / 0: divisão por zero'],
  [
    "the workflow 'a' cannot check this: pass 2 failed at b: member.x is null; if that is expected, add | default(…)",
    "O fluxo 'a' não conseguiu conferir isto: a repetição 2 falhou em b: member.x está vazio; se isso é esperado, acrescente | default(…)",
  ],
])('the messages within %j are worded, and its values are kept', (message, worded) => {
  expect(wordProblem(message, 'pt-BR')).toBe(worded)
})

test('the cause that a notice quotes is worded, and any other notice is left alone', () => {
  const notice = (cause: string) =>
    `A etapa a da execução 7 (b) pode ou não ter sido feita: ${cause}. Verifique e marque.`
  expect(wordCauseIn(notice('its result could not be stored'), 'pt-BR')).toBe(
    notice('não foi possível guardar o resultado'),
  )
  expect(wordCauseIn('Pedido: done', 'pt-BR')).toBe('Pedido: done')
})
