import { isInteger, parse, stringify } from 'lossless-json'

export type Json = null | boolean | number | bigint | string | Json[] | JsonObject
export interface JsonObject {
  [key: string]: Json | undefined
}

/** An integer that a number would round comes as a bigint. */
export function parseJson(text: string): Json {
  const readNumber = (digits: string) =>
    isInteger(digits) && !Number.isSafeInteger(Number(digits)) ? BigInt(digits) : Number(digits)
  return parse(text, null, readNumber) as Json
}

export function writeJson(value: unknown, indent?: number): string {
  return stringify(value, undefined, indent) ?? 'null'
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Text as it is, nothing as empty text, and anything else as JSON. */
export function textOf(value: Json | undefined): string {
  return typeof value === 'string' ? value : value == null ? '' : writeJson(value)
}
