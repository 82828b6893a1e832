import { Stack, Text, type TextProps } from '@mantine/core'
import { splitAtFiles } from './file'
import { FileView } from './FileView'

/** Captures only the path of a link to a file, so that no text can make the page load from another server. */
const LINK = /https?:\/\/\S+?(\/v1\/downloads\/[\w-]+\/[\w.%~-]*\w)/

/** A file has a line to itself, which would leave the full stop after it alone on the next. */
const ONLY_MARKS = /^[\s.,;]*$/

const TYPES: [RegExp, string][] = [
  [/\.(jpe?g|png|gif|webp)$/i, 'image/png'],
  [/\.(mp3|m4a|aac|og[ag]|opus|flac|wav)$/i, 'audio/'],
  [/\.(mp4|webm)$/i, 'video/'],
]

interface Props extends Pick<TextProps, 'size' | 'fw'> {
  text: string
}

/** Shows a text, with each file that it holds or links to in its place. */
export function TextWithFiles({ text, ...look }: Props) {
  return (
    <Stack gap="xs">
      {splitAtFiles(text).map((part, index) =>
        typeof part === 'string' ? <Words key={index} text={part} {...look} /> : <FileView key={index} file={part} />,
      )}
    </Stack>
  )
}

function Words({ text, ...look }: Props) {
  return text.split(LINK).map((part, index) =>
    index % 2 ? (
      <FileView key={index} file={linkedBy(part)} src={part} />
    ) : (
      !ONLY_MARKS.test(part) && (
        <Text key={index} {...look} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          {part}
        </Text>
      )
    ),
  )
}

/** A link tells only the name, from which the kind of file is taken. */
function linkedBy(path: string) {
  const name = new URLSearchParams(`name=${path.split('/').pop()}`).get('name') ?? ''
  return { id: path, name, type: TYPES.find(([ending]) => ending.test(name))?.[1] ?? '', size: null }
}
