import { useTexts } from "#web/i18n/texts.ts";
import { AnalyticsTab } from "./analytics-tab.tsx";
import { AuditTab } from "./audit-tab.tsx";
import { BackgroundsCard } from "./backgrounds-card.tsx";
import { BillingTab } from "./billing-tab.tsx";
import { HealthTab } from "./health-tab.tsx";
import { InstructionsTab } from "./instructions-tab.tsx";
import { MessagesCard } from "./messages-card.tsx";
import { OverviewTab } from "./overview-tab.tsx";
import { RolesTab } from "./roles-tab.tsx";
import { useTabs } from "./tabs.tsx";
import { TestingTab } from "./testing-tab.tsx";
import { TranslationsTab } from "./translations-tab.tsx";
import { UsersTab } from "./users-tab.tsx";

const NAMES = [
  "overview",
  "analytics",
  "users",
  "roles",
  "billing",
  "health",
  "content",
  "translations",
  "instructions",
  "testing",
  "audit",
] as const;

const TABS = {
  overview: <OverviewTab />,
  analytics: <AnalyticsTab />,
  users: <UsersTab />,
  roles: <RolesTab />,
  billing: <BillingTab />,
  health: <HealthTab />,
  content: (
    <>
      <MessagesCard />
      <BackgroundsCard />
    </>
  ),
  translations: <TranslationsTab />,
  instructions: <InstructionsTab />,
  testing: <TestingTab />,
  audit: <AuditTab />,
};

export function Console() {
  const { t } = useTexts();
  const { chosen, tabs } = useTabs({
    label: t("admin.sections"),
    level: "tab",
    names: NAMES,
    labelOf: (name) => t(`admin.tabs.${name}`),
  });
  return (
    <>
      {tabs}
      {TABS[chosen]}
    </>
  );
}
