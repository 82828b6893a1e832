import type { Wording } from '@/i18n/problems'

export default [
  [/^must be at least 30d, so that.*$/, 'deve ser no mínimo 30 dias'],
  [/^(.+) is built in, so its type cannot be declared$/, '$1 é um campo padrão, e o tipo dele não muda'],
  [/^this needs the role admin.*$/, 'só um administrador pode fazer isto'],
  [/^this needs the role editor.*$/, 'só um editor ou um administrador pode fazer isto'],
] satisfies Wording[]
