import { IconKey } from '@tabler/icons-react'
import { lazyPage, type Feature } from '@/shell/feature'

export default {
  nav: [
    { to: '/keys', label: ['API keys', 'Chaves de API'], icon: IconKey, order: 30, section: 'settings', role: 'admin' },
  ],
  routes: [{ path: 'keys', lazy: lazyPage(() => import('./KeysPage')) }],
} satisfies Feature
