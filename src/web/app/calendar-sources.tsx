import { ExportCard } from "#web/features/calendar/export-card.tsx";
import { AddressCard } from "#web/features/feeds/address-card.tsx";
import { FeedsCard } from "#web/features/feeds/feeds-card.tsx";
import { CalendarImportCard } from "#web/features/imports/calendar-import-card.tsx";
import { useTexts } from "#web/i18n/texts.ts";
import { BackLink } from "#web/ui/back-link.tsx";
import { Page } from "#web/ui/page.tsx";

/** `/calendar?sources=1`: the ways into and out of the calendar. */
export function CalendarSources() {
  const { t } = useTexts();
  const back = <BackLink to="/calendar" label={t("pages.calendar")} />;
  return (
    <Page title={t("calendar.sources")} back={back} narrow>
      <CalendarImportCard />
      <FeedsCard />
      <ExportCard />
      <AddressCard />
    </Page>
  );
}
