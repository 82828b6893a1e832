import { IconAppWindow } from '@tabler/icons-react'
import { lazyPage, type Feature } from '@/shell/feature'

// The apps themselves are served under /apps.
export default {
  nav: [{ to: '/published', label: ['Apps', 'Aplicativos'], icon: IconAppWindow, order: 60 }],
  routes: [{ path: 'published', lazy: lazyPage(() => import('./AppsPage')) }],
} satisfies Feature
