import { Card, NativeSelect, SimpleGrid, Stack, Text, Textarea } from '@mantine/core'
import { textOf } from '@/api/json'
import { fileOf } from '@/files/file'
import { FileInput } from '@/files/FileInput'
import { Fold } from '@/ui/Fold'
import { TypedInput, type ValueProps } from '@/ui/TypedInput'
import { TextsField } from '../builder/fields/ListedFields'
import type { Content } from './template'
import { useT } from './texts'

const MEDIA_TYPES = ['image', 'video', 'audio', 'document'] as const

export function OtherParts({ content, control }: { content: Content; control: (...path: string[]) => ValueProps }) {
  const [t, mediaType] = [useT(), control('media', 'type')]
  const isBare = typeof content.media === 'string' || !!fileOf(content.media)
  const file = isBare ? control('media') : control('media', 'file')
  return (
    <Card p="lg">
      <Stack>
        <Fold label={t('media')} mustOpen={!!content.media}>
          {!content.media?.url && (
            <FileInput
              label={t('file')}
              description={t('fileHelp')}
              {...file}
              onChange={(file) => control('media').onChange(file && { file })}
            />
          )}
          {!file.value && (
            <>
              <TypedInput type="text" label={t('url')} {...control('media', 'url')} />
              <SimpleGrid cols={2}>
                <NativeSelect
                  label={t('type')}
                  data={MEDIA_TYPES.map((value) => ({ value, label: t(value) }))}
                  value={textOf(mediaType.value) || 'image'}
                  onChange={(event) => mediaType.onChange(event.target.value)}
                />
                {mediaType.value === 'document' && (
                  <TypedInput type="text" label={t('filename')} {...control('media', 'filename')} />
                )}
              </SimpleGrid>
            </>
          )}
        </Fold>
        <Fold label={t('attachments')} mustOpen={!!content.attachments}>
          <FileInput isList aria-label={t('attachments')} {...control('attachments')} />
        </Fold>
        <Fold label={t('approved')} mustOpen={!!content.whatsappTemplate}>
          <Text size="sm" c="dimmed">
            {t('approvedHelp')}
          </Text>
          <SimpleGrid cols={2}>
            <TypedInput type="text" label={t('approvedName')} {...control('whatsappTemplate', 'name')} />
            <TypedInput
              type="text"
              label={t('language')}
              placeholder="pt_BR"
              {...control('whatsappTemplate', 'language')}
            />
          </SimpleGrid>
          <Parameters {...control('whatsappTemplate', 'parameters')} />
        </Fold>
        {!content.design && (
          <Fold label={t('html')} mustOpen={!!content.html}>
            <TypedInput type="long_text" aria-label={t('html')} {...control('html')} />
          </Fold>
        )}
        <Fold label={t('replyTo')} mustOpen={!!content.replyTo}>
          <TypedInput type="text" aria-label={t('replyTo')} {...control('replyTo')} />
        </Fold>
      </Stack>
    </Card>
  )
}

/** Those that have names, or that come from one expression, are shown and left to the API. */
function Parameters({ value, onChange, error }: ValueProps) {
  const t = useT()
  const caption = { label: t('parameters'), description: t('parametersHelp'), error }
  if (value == null || Array.isArray(value)) return <TextsField {...caption} value={value} onChange={onChange} />
  return <Textarea {...caption} autosize disabled value={textOf(value)} />
}
