import type { Wording } from './problems'

export default [
  [/^the server cannot be reached$/, 'não foi possível falar com o servidor; verifique a conexão'],
  [/^the server answered (\d+)$/, 'o servidor respondeu $1'],
  [/^the database is unavailable.*$/, 'o banco de dados está indisponível; tente de novo em instantes'],
  [/^Compasso broke.*$/, 'o Compasso falhou; o log do servidor diz onde'],
  [/^the request is larger than the limit of (.+)$/, 'o envio passa do limite de $1'],
  [/^is required$/, 'preencha este campo'],
  [/^unknown field (.+); did you mean (.+)\?$/, 'o campo $1 não existe; você quis dizer $2?'],
  [/^unknown field ('[^']*')$/, 'o campo $1 não existe'],
  [/^should be greater than or equal to ([\d.-]+).*$/, 'deve ser no mínimo $1'],
  [/^should be less than or equal to ([\d.-]+).*$/, 'deve ser no máximo $1'],
  [/^should be a valid integer.*$/, 'deve ser um número inteiro'],
  [/^(should be a valid string|expected text).*$/, 'deve ser um texto'],
  [/^must be longer than zero$/, 'deve ser maior que zero'],
  [/^(.+) is longer than the limit of (\d+) days$/, '$1 passa do limite de $2 dias'],
  [/^(.+) must be 1 to 100 letters, digits.*$/, 'use de 1 a 100 letras sem acento, números, "_" e "-"'],
  [/^there is no workflow ('[^']*')$/, 'o fluxo $1 não existe'],
  [/^there is no member ('[^']*').*$/, 'o membro $1 não existe'],
] satisfies Wording[]
