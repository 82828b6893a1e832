import { LOCALES } from '@/i18n/locale'

export const LANGUAGES = Object.entries(LOCALES).map(([value, label]) => ({ value, label }))
