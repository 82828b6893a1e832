import { IconPlus, IconX } from '@tabler/icons-react'
import { BaseEdge, getSmoothStepPath, type EdgeProps } from '@xyflow/react'
import { memo, use, useState } from 'react'
import { EditingContext } from './editing'
import type { FlowEdge } from './elements'
import classes from './Graph.module.css'
import { useT } from './texts'

export const LinkLine = memo(function LinkLine({ data, selected, ...ends }: EdgeProps<FlowEdge>) {
  const [t, editing] = [useT(), use(EditingContext)]
  const [isHovered, setHovered] = useState(false)
  const { sourceX, sourceY, targetX, targetY } = ends
  // A long link turns just above its target, where no card stands in its way.
  const centerY = targetY - sourceY > 100 ? targetY - 28 : undefined
  const [path, x, y] = getSmoothStepPath({ sourceX, sourceY, targetX, targetY, centerY, borderRadius: 14, offset: 12 })
  const link = data?.link
  return (
    <g onPointerEnter={() => setHovered(true)} onPointerLeave={() => setHovered(false)}>
      <BaseEdge path={path} interactionWidth={28} />
      {editing && link?.port && (isHovered || selected) && (
        <foreignObject x={x - 13} y={y - 13} width={54} height={26}>
          <div className={classes.linkButtons}>
            <button
              aria-label={t('insert')}
              title={t('insert')}
              onClick={() => editing.addAfter(link.source, link.port as string, link.target)}
            >
              <IconPlus size={14} />
            </button>
            <button aria-label={t('unlink')} title={t('unlink')} onClick={() => editing.unlink(link)}>
              <IconX size={14} />
            </button>
          </div>
        </foreignObject>
      )}
    </g>
  )
})
