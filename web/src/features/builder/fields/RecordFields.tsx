/** These controls are for the nodes that name a collection, and for a trigger on a date. */

import { Group, Input } from '@mantine/core'
import { isObject, type JsonObject } from '@/api/json'
import { CollectionScope } from '../../collections/collection'
import { GroupEditor } from '../../segments/GroupEditor'
import { blanksIn, definitionOf, groupOf, type Definition, type GroupRule } from '../../segments/rules'
import { useUnreadable } from '../draft/store'
import { OffsetInput, readOffset } from '../values/OffsetInput'
import { captionOf, type ControlProps, type Value } from './control'
import { useNodeCollection } from './records'
import { useLocalCopy } from './useLocalCopy'
import { ValueField } from './ValueField'

/** Edits conditions on a collection's fields, as a segment's are. */
export function FilterField(props: ControlProps) {
  const collection = useNodeCollection()
  const { local, hold, commit } = useLocalCopy(props.value, props.onChange, (value) =>
    groupOf(isDefinition(value) ? value : {}),
  )
  useUnreadable(blanksIn(local).length > 0)
  if (!collection || !(props.value == null || isDefinition(props.value))) return <ValueField {...props} />

  function change(group: GroupRule) {
    if (blanksIn(group).length) hold(group)
    else commit(group, group.parts.length ? (definitionOf(group) as JsonObject) : undefined)
  }
  return (
    <Input.Wrapper {...captionOf(props)} labelElement="div">
      <CollectionScope value={collection}>
        <Group my={5}>
          <GroupEditor rule={local} onChange={change} errorAt={() => undefined} />
        </Group>
      </CollectionScope>
    </Input.Wrapper>
  )
}

/** Tells whether a value is groups of conditions throughout, with no template in place of one. */
function isDefinition(value: Value): value is Definition & JsonObject {
  const parts = isObject(value) && (value.all ?? value.any)
  return Array.isArray(parts) && parts.every((part) => (isObject(part) && 'field' in part) || isDefinition(part))
}

/** Edits how long before or after its date a trigger fires. */
export function OffsetField(props: ControlProps) {
  return readOffset(props.value) ? <OffsetInput {...props} /> : <ValueField {...props} />
}
