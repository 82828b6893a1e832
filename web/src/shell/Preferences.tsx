import { Menu, useComputedColorScheme, useMantineColorScheme } from '@mantine/core'
import { IconCheck, IconLanguage, IconMoon, IconSun } from '@tabler/icons-react'
import { LOCALES, setLocale, useLocale, type Locale } from '@/i18n/locale'
import { IconButton } from '@/ui/IconButton'
import { useT } from './texts'

/** The switches of language and theme, which pages outside the shell may show too. */
export function Preferences() {
  const [t, current] = [useT(), useLocale()]
  const { setColorScheme } = useMantineColorScheme()
  const other = useComputedColorScheme() === 'dark' ? 'light' : 'dark'
  return (
    <>
      <Menu>
        <Menu.Target>
          <IconButton icon={IconLanguage} label={t('language')} />
        </Menu.Target>
        <Menu.Dropdown>
          {Object.entries(LOCALES).map(([locale, name]) => (
            <Menu.Item
              key={locale}
              lang={locale}
              onClick={() => setLocale(locale as Locale)}
              rightSection={locale === current && <IconCheck size={16} />}
            >
              {name}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      <IconButton icon={other === 'dark' ? IconMoon : IconSun} label={t(other)} onClick={() => setColorScheme(other)} />
    </>
  )
}
