import type { Locale } from '@/i18n/locale'
import type { Wording } from '@/i18n/problems'

/** Parts of messages, and not whole ones: a row's error has a cause for each of its bad cells. */
const CAUSES: Wording[] = [
  [/is not one e-mail address/g, 'não é um endereço de e-mail'],
  [/is not one phone number; write only its digits, like/g, 'não é um telefone; escreva só um número, como'],
  [
    /is not a whole phone number( in \w+)?; check its area code, and begin a foreign one with \+/g,
    'não é um telefone completo; confira o DDD e, se for de outro país, comece com +',
  ],
  [
    /is a phone number that a spreadsheet has rounded; format the column as text and retype it/g,
    'foi arredondado pela planilha; formate a coluna como texto e digite de novo',
  ],
  [
    /a spreadsheet keeps only (\d+) digits of a number; format the column as text/g,
    'a planilha guarda só $1 dígitos de um número; formate a coluna como texto',
  ],
  [/the cell holds the error/g, 'a célula tem o erro'],
  [/is not a number as they are written in \S+, like/g, 'não é um número; escreva como'],
  [/could be in any century; write the year with four digits/g, 'está incompleta; escreva o ano com quatro dígitos'],
  [/is not a date; in pt-BR they go .+?, or as 2026-03-25/g, 'não é uma data; escreva dia/mês/ano, como 25/03/2026'],
  [/is not a date; in en they go .+?, or as 2026-03-25/g, 'não é uma data; escreva mês/dia/ano, como 03/25/2026'],
  [/is neither yes nor no; write yes, no, sim or não/g, 'não é sim nem não'],
  [/is not yes, no, or some of/g, 'não é sim, não, nem um destes canais:'],
  [/is not a time zone[^;]*(; [^;:]*)?/g, 'não é um fuso horário, como America/Sao_Paulo'],
  [
    /column (\d+) has no header; if a value has the separator in it, quote that/g,
    'a coluna $1 não tem título; se um valor contém o separador, coloque-o entre aspas',
  ],
  [
    /^row (\d+) has the same \w+, (.+), and another name; .*/g,
    'A linha $1 também tem $2, com outro nome; se são duas pessoas, dê um código a cada uma em uma coluna "id"',
  ],
  [
    /^\w+: (\d+) members have it; say which this is.*/g,
    '$1 membros têm este contato; diga qual deles é, em uma coluna "id"',
  ],
  [/^no row has the header of a name.*/g, 'Em "Colunas", escolha qual delas tem o nome, o e-mail ou o telefone'],
]

export function wordCauses(message: string, locale: Locale): string {
  return locale === 'pt-BR' ? CAUSES.reduce((text, cause) => text.replace(...cause), message) : message
}
