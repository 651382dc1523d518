import { Link } from "@tanstack/react-router";
import { CircleHelp } from "lucide-react";
import { AccountCard } from "#web/features/accounts/account-card.tsx";
import { PrivacyCard } from "#web/features/accounts/privacy-card.tsx";
import { SecurityLinkCard } from "#web/features/accounts/security-link-card.tsx";
import { SecurityPage } from "#web/features/accounts/security-page.tsx";
import { SubscriptionCard } from "#web/features/billing/subscription-card.tsx";
import { BackgroundsSwitch } from "#web/features/published/backgrounds-switch.tsx";
import { RemindersLinkCard } from "#web/features/reminders/settings-link-card.tsx";
import { ReminderSettingsPage } from "#web/features/reminders/settings-page.tsx";
import { AppearanceCard } from "#web/features/settings/appearance-card.tsx";
import { InstallCard } from "#web/features/settings/install-card.tsx";
import { PagesCard } from "#web/features/settings/pages-card.tsx";
import { TimeCard } from "#web/features/settings/time-card.tsx";
import { useTexts } from "#web/i18n/texts.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { Page } from "#web/ui/page.tsx";
import { useQuery } from "#web/ui/use-query.ts";

export function SettingsScreen() {
  const { t } = useTexts();
  const { reminders, security } = useQuery();
  if (reminders) return <ReminderSettingsPage />;
  if (security) return <SecurityPage />;
  return (
    <Page
      narrow
      title={t("pages.settings")}
      action={
        <Link to="/instructions" className={buttonClass("quiet", "-mr-3")}>
          <CircleHelp size={18} />
          {t("instructions.title")}
        </Link>
      }
    >
      <AppearanceCard>
        <BackgroundsSwitch />
      </AppearanceCard>
      <RemindersLinkCard />
      <TimeCard />
      <PagesCard />
      <AccountCard />
      <SubscriptionCard />
      <SecurityLinkCard />
      <PrivacyCard />
      <InstallCard />
    </Page>
  );
}
