import { AccountCard } from "#web/features/accounts/account-card.tsx";
import { AppearanceCard } from "#web/features/settings/appearance-card.tsx";
import { InstallCard } from "#web/features/settings/install-card.tsx";
import { PagesCard } from "#web/features/settings/pages-card.tsx";
import { TimeCard } from "#web/features/settings/time-card.tsx";
import { useTexts } from "#web/i18n/texts.ts";
import { Page } from "#web/ui/page.tsx";

export function SettingsScreen() {
  const { t } = useTexts();
  return (
    <Page narrow title={t("pages.settings")}>
      <AppearanceCard />
      <TimeCard />
      <PagesCard />
      <AccountCard />
      <InstallCard />
    </Page>
  );
}
