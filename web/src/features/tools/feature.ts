import { IconTool } from '@tabler/icons-react'
import { lazyPage, type Feature } from '@/shell/feature'

export default {
  nav: [{ to: '/tools', label: ['Tools', 'Ferramentas'], icon: IconTool, order: 70 }],
  routes: [
    { path: 'tools', lazy: lazyPage(() => import('./ToolsPage')) },
    { path: 'tools/:id', lazy: lazyPage(() => import('./ToolPage')) },
  ],
} satisfies Feature
