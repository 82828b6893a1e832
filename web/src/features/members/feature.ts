import { IconUsers } from '@tabler/icons-react'
import { lazyPage, type Feature } from '@/shell/feature'

export default {
  nav: [{ to: '/members', label: ['Members', 'Membros'], icon: IconUsers, order: 40 }],
  routes: [
    { path: 'members', lazy: lazyPage(() => import('./MembersPage')) },
    { path: 'members/:id', lazy: lazyPage(() => import('./MemberPage')) },
  ],
} satisfies Feature
