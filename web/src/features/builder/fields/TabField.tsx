import { Alert, Box, Group, Stack } from '@mantine/core'
import { textOf } from '@/api/json'
import { tagOf } from '../values/placing'
import { captionOf, orNothing, type ControlProps } from './control'
import { useSheetNames } from './sheets'
import { SuggestInput } from './SuggestInput'
import { TextField } from './TextField'
import { VariablePicker } from './VariablePicker'

/** The tab of a Google sheet, with the reason if it cannot be read. */
export function TabField(props: ControlProps) {
  const [{ tabs, problem }, text] = [useSheetNames(), textOf(props.value)]
  return (
    <Stack gap={6}>
      {text.includes('{') ? (
        <TextField {...props} />
      ) : (
        <Group gap={4} wrap="nowrap" align="flex-end">
          <SuggestInput
            {...captionOf(props)}
            flex={1}
            suggestions={tabs}
            value={text}
            onChange={(chosen) => props.onChange(orNothing(chosen))}
          />
          <Box mb={5}>
            <VariablePicker onPick={(expression) => props.onChange(tagOf(expression))} />
          </Box>
        </Group>
      )}
      {problem && (
        <Alert color="yellow" p="xs">
          {problem}
        </Alert>
      )}
    </Stack>
  )
}
