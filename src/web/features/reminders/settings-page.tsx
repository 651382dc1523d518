import { useTexts } from "#web/i18n/texts.ts";
import { BackLink } from "#web/ui/back-link.tsx";
import { Page } from "#web/ui/page.tsx";
import { DevicesCard } from "./devices-card.tsx";
import { HowCard } from "./how-card.tsx";
import { ThisDeviceCard } from "./this-device-card.tsx";
import { useChoices } from "./use-choices.ts";
import { useDevices } from "./use-devices.ts";
import { WhatCard } from "./what-card.tsx";

/** `/settings?reminders=1` */
export function ReminderSettingsPage() {
  const { t } = useTexts();
  const [choosing, devices] = [useChoices(), useDevices()];
  return (
    <Page
      narrow
      title={t("shell.reminders")}
      back={<BackLink to="/settings" label={t("pages.settings")} />}
    >
      <ThisDeviceCard devices={devices} />
      <WhatCard {...choosing} />
      <HowCard {...choosing} />
      <DevicesCard devices={devices} />
    </Page>
  );
}
