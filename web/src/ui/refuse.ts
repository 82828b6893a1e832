import { ApiError } from '@/api/client'

/** Throws as the server would, for each path that has a problem, so that a form shows both kinds in one way. */
export function refuse(problems: Record<string, string | false | undefined>) {
  const details = Object.entries(problems).flatMap(([path, message]) => (message ? [{ path, message }] : []))
  if (details.length) throw new ApiError(422, 'invalid', 'the form has problems', details)
}
