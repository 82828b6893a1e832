import { IconSettings } from '@tabler/icons-react'
import { lazyPage, type Feature } from '@/shell/feature'

export default {
  nav: [
    {
      to: '/project',
      label: ['Project', 'Projeto'],
      icon: IconSettings,
      order: 40,
      section: 'settings',
      role: 'admin',
    },
  ],
  routes: [{ path: 'project', lazy: lazyPage(() => import('./ProjectPage')) }],
} satisfies Feature
