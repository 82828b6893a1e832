import { SimpleGrid } from '@mantine/core'
import { useSession } from '@/api/session'
import type { User } from '@/api/types'
import { useCommon } from '@/i18n/common'
import { Page } from '@/ui/Page'
import { PasswordCard } from './PasswordCard'
import { ProfileCard } from './ProfileCard'
import { useT } from './texts'

export default function AccountPage() {
  const [t, common] = [useT(), useCommon()]
  const user = useSession().user as User
  return (
    <Page title={t('account')} description={[user.email, common(user.role), ...user.groups].join(' · ')}>
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg">
        <ProfileCard user={user} />
        {user.hasPassword && <PasswordCard />}
      </SimpleGrid>
    </Page>
  )
}
