import { Alert, Code, Stack, Text, type AlertProps } from '@mantine/core'
import { IconAlertCircle } from '@tabler/icons-react'
import { useLocale } from '@/i18n/locale'
import { placeName } from '@/i18n/places'
import { problemsOf, wordProblem } from '@/i18n/problems'

type Props = AlertProps & {
  error: unknown
  /** The paths whose problems the form shows on its own fields. */
  except?: string[]
}

/** Each problem of an error, with its place. It draws nothing when there is none. */
export function ErrorAlert({ error, except = [], children, ...rest }: Props) {
  const locale = useLocale()
  const problems = problemsOf(error).filter(({ path }) => !except.includes(path))
  if (!problems.length) return null
  return (
    <Alert color="red" icon={<IconAlertCircle />} {...rest}>
      <Stack gap={6} align="flex-start">
        {problems.map(({ path, message }, index) => (
          <Text key={index} size="sm">
            {path && <Code mr={6}>{placeName(path)}</Code>}
            {wordProblem(message, locale)}
          </Text>
        ))}
        {children}
      </Stack>
    </Alert>
  )
}
