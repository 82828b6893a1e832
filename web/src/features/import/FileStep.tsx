import { Button } from '@mantine/core'
import { Dropzone } from '@mantine/dropzone'
import { IconFileSpreadsheet } from '@tabler/icons-react'
import { EmptyState } from '@/ui/EmptyState'
import { useT } from './texts'

/** Any file is taken: systems disagree on a CSV's type, and the server says what it cannot read. */
export function FileStep({ isReading, onChoose }: { isReading: boolean; onChoose: (file: File) => void }) {
  const t = useT()
  return (
    <Dropzone
      radius="lg"
      multiple={false}
      loading={isReading}
      inputProps={{ 'aria-label': t('choose') }}
      onDrop={([file]) => file && onChoose(file)}
    >
      <EmptyState icon={IconFileSpreadsheet} title={t('drop')} text={t('dropHelp')}>
        <Button component="span">{t('choose')}</Button>
      </EmptyState>
    </Dropzone>
  )
}
