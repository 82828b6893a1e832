import { IconHistory } from '@tabler/icons-react'
import { lazyPage, type Feature } from '@/shell/feature'

export default {
  nav: [
    {
      to: '/audit',
      label: ['Audit log', 'Auditoria'],
      icon: IconHistory,
      order: 50,
      section: 'settings',
      role: 'admin',
    },
  ],
  routes: [{ path: 'audit', lazy: lazyPage(() => import('./AuditPage')) }],
} satisfies Feature
