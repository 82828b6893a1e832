import { DateInput, type DateInputProps } from '@mantine/dates'
import { useLocale, type Locale } from '@/i18n/locale'
import { defineTexts } from '@/i18n/texts'

const useT = defineTexts({
  format: ['MM/DD/YYYY', 'DD/MM/YYYY'],
  hint: ['mm/dd/yyyy', 'dd/mm/aaaa'],
  previous: ['Previous', 'Anterior'],
  next: ['Next', 'Próximo'],
})

/** In ISO 8601, and one that exists. */
export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !!new Date(text).toJSON()?.startsWith(text)
}

/** In ISO 8601. Null for a day that does not exist, and for a year that could be of any century. */
export function readDate(typed: string, locale: Locale): string | null {
  const [, first = '', second = '', year] = /^(\d\d?)[/.-](\d\d?)[/.-](\d{4})$/.exec(typed.trim()) ?? []
  const [month, day] = locale === 'pt-BR' ? [second, first] : [first, second]
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`
  return isDate(date) ? date : null
}

/** In the order of the app's language. The browser's own control goes by the browser's. */
export function DayField(props: DateInputProps) {
  const [t, locale] = [useT(), useLocale()]
  return (
    <DateInput
      clearable
      valueFormat={t('format')}
      dateParser={(typed) => readDate(typed, locale)}
      placeholder={t('hint')}
      previousLabel={t('previous')}
      nextLabel={t('next')}
      {...props}
    />
  )
}
