import { lazyPage, type Feature } from '@/shell/feature'

export default {
  routes: [{ path: 'members/import', lazy: lazyPage(() => import('./ImportPage')) }],
} satisfies Feature
