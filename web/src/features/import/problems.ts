import type { Wording } from '@/i18n/problems'

export default [
  [/^the file is empty$/, 'o arquivo está vazio'],
  [/^this is an old \.xls file.*$/, 'o arquivo é um .xls antigo ou tem senha; salve como .xlsx ou CSV, sem senha'],
  [/^this is not a whole xlsx workbook.*$/, 'o arquivo está danificado ou não é uma planilha; salve como .xlsx ou CSV'],
  [/^the workbook unpacks to more than.*$/, 'a planilha é grande demais; salve como CSV'],
  [/^the sheet (.+) cannot be read.*$/, 'não foi possível ler a aba $1'],
  [/^the list has more columns than the limit.*$/, 'a planilha passa do limite de 1.000 colunas'],
  [/^the columns (.+) and (.+) would both fill (.+)$/, 'as colunas $1 e $2 preencheriam o mesmo campo, $3'],
] satisfies Wording[]
