import { plain } from './search'

/** The name itself if it is free, else with the first number that is. */
export function freeName(name: string, taken: Iterable<string>, separator: string): string {
  const known = new Set(taken)
  let found = name
  for (let number = 2; known.has(found); number++) found = `${name}${separator}${number}`
  return found
}

/** `boas-vindas` for "Boas-vindas!". */
export function idFor(name: string, taken: string[]): string {
  const words = plain(name).match(/[a-z0-9]+/g) ?? ['workflow']
  return freeName(words.join('-').slice(0, 80), taken, '-')
}
