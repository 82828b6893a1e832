/** Where to go after signing in. Anyone can write `next` into a link, so it never leads out of the app. */
export function destination(next: string | null, origin: string): string {
  return origin + (next?.startsWith('/') ? next : '/')
}
