import { createInstance } from 'i18next'
import { currentLocale, say, useLocale, type Locale, type Words } from './locale'

export type Translate<Key extends string> = (key: Key, values?: Record<string, unknown>) => string

/**
 * Declares texts, each in both languages, and gives the hook that reads them.
 * `{{name}}` is filled in, and `key_one` is used in place of `key` when `count` is 1.
 */
export function defineTexts<Key extends string>(texts: Record<Key, Words>) {
  const translators = { en: translator(texts, 'en'), 'pt-BR': translator(texts, 'pt-BR') }
  const useT = () => translators[useLocale()]
  return Object.assign(useT, {
    /** For code outside a component. */
    in: (locale = currentLocale()) => translators[locale],
    has: (key: string): key is Key => Object.hasOwn(texts, key),
  })
}

function translator<Key extends string>(texts: Record<Key, Words>, locale: Locale): Translate<Key> {
  const translation: Record<string, string> = {}
  for (const [key, words] of Object.entries<Words>(texts)) {
    translation[key] = say(words, locale)
    // CLDR counts zero as singular in Portuguese, but people write "0 execuções".
    translation[`${key}_zero`] ??= say(words, locale)
  }
  const i18n = createInstance()
  void i18n.init({
    lng: locale,
    resources: { [locale]: { translation } },
    initAsync: false,
    keySeparator: false,
    nsSeparator: false,
    interpolation: { escapeValue: false }, // React escapes
  })
  return (key, values) => i18n.t(key as string, { replace: values, count: values?.count as number })
}
