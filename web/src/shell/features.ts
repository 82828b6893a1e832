import type { Feature } from './feature'

export const features = Object.values(
  import.meta.glob<Feature>('../features/*/feature.{ts,tsx}', { eager: true, import: 'default' }),
)

export const navEntries = features.flatMap((feature) => feature.nav ?? []).sort((a, b) => a.order - b.order)
