import { CheckIn } from "#web/features/journal/check-in.tsx";
import { OnThisDay } from "#web/features/journal/on-this-day.tsx";
import { TodayInJournal } from "#web/features/journal/today-in-journal.tsx";
import { useHomeEntries } from "#web/features/journal/use-entries.ts";
import { LastWeek } from "#web/features/mood-history/last-week.tsx";
import { useTexts } from "#web/i18n/texts.ts";
import { usePageVisibility } from "#web/store/hidden-pages.ts";
import { useMember } from "#web/store/member.tsx";
import { Page } from "#web/ui/page.tsx";

export function HomePage() {
  const { t, format } = useTexts();
  const { viewer, today } = useMember();
  const { isVisible } = usePageVisibility();
  const entries = useHomeEntries();
  const [showsJournal, showsMoods] = [isVisible("journal"), isVisible("entries")];

  return (
    <Page
      title={format.dayHeading(today, today)}
      tabTitle={t("pages.home")}
      lead={
        showsJournal || showsMoods
          ? t("home.greeting", { name: viewer.firstName || viewer.username })
          : t("home.allHidden")
      }
    >
      {entries && (
        <div className="grid items-start gap-4 sm:gap-5 xl:grid-cols-2">
          {showsMoods && (
            <div className="min-w-0 space-y-4 sm:space-y-5">
              <CheckIn entries={entries.today} tags={entries.tags} canWrite={showsJournal} />
              <LastWeek entries={entries.week} />
            </div>
          )}
          {showsJournal && (
            <div className="min-w-0 space-y-4 sm:space-y-5">
              <TodayInJournal entries={entries.today} />
              <OnThisDay entries={entries.earlierYears} />
            </div>
          )}
        </div>
      )}
    </Page>
  );
}
