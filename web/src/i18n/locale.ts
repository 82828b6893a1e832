import { create } from 'zustand'
import { persist } from 'zustand/middleware'

export const LOCALES = { 'pt-BR': 'Português', en: 'English' }
export type Locale = keyof typeof LOCALES

/** A text in English and in Portuguese. */
export type Words = readonly [en: string, pt: string]

function browserLocale(): Locale {
  const known = globalThis.navigator?.languages.find((language) => /^(pt|en)\b/.test(language))
  return known?.startsWith('pt') ? 'pt-BR' : 'en'
}

const useChoice = create(persist(() => ({ locale: browserLocale() }), { name: 'compasso.locale' }))

export const useLocale = () => useChoice((choice) => choice.locale)
export const currentLocale = () => useChoice.getState().locale
export const setLocale = (locale: Locale) => useChoice.setState({ locale })

export function say([en, pt]: Words, locale: Locale): string {
  return locale === 'pt-BR' ? pt : en
}
