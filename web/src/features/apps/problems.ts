import type { Wording } from '@/i18n/problems'

export default [
  [
    /^it deletes runs as they end.*$/,
    'esta versão apaga as execuções assim que terminam, antes que alguém veja o resultado; defina por quanto tempo guardá-las',
  ],
] satisfies Wording[]
