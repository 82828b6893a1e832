import { useMutation } from '@tanstack/react-query'
import { api } from '@/api/client'
import type { Session } from '@/api/session'
import { setLocale } from '@/i18n/locale'
import { destination } from './destination'

/** A call that opens a session. The app is then loaded anew, so that nothing of another user's stays in memory. */
export function useEntering(path: string, onError?: (error: Error) => void) {
  return useMutation({
    mutationFn: (body: object) => api.post<Session>(path, body),
    onError,
    onSuccess: ({ user }) => {
      if (user?.language) setLocale(user.language)
      location.replace(destination(new URLSearchParams(location.search).get('next'), location.origin))
    },
  })
}
