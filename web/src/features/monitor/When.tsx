import { useFormat } from '@/i18n/format'

/** An instant, as "3 hours ago" or as a date, with the exact time on hover. */
export function When({ at, isRelative }: { at: string; isRelative?: boolean }) {
  const format = useFormat()
  return (
    <time dateTime={at} title={format.exact(at)}>
      {isRelative ? format.relative(at) : format.dateTime(at)}
    </time>
  )
}
