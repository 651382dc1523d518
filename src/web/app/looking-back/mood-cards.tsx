import type { Entry } from "#core/journal/entry.ts";
import { averageByDay, readingsOf } from "#core/journal/mood-history.ts";
import type { DayRange } from "#core/time/calendar.ts";
import { daysBetween } from "#core/time/day.ts";
import { LevelChart } from "#web/features/mood-history/level-chart.tsx";
import { MoodShares, WeekdayLevels } from "#web/features/mood-history/mood-bars.tsx";
import { useTexts } from "#web/i18n/texts.ts";
import { SectionCard } from "./period-cards.tsx";

/** Mood history's own charts, with how many days they rest on. */
export function MoodCards({ entries, range }: { entries: Entry[]; range: DayRange }) {
  const { t } = useTexts();
  const readings = readingsOf(entries);
  if (readings.length === 0) return <SectionCard section="mood" isEmpty />;

  const days = daysBetween(range.from, range.to) + 1;
  const note = t("summary.loggedOn", { logged: averageByDay(readings).size, days });
  return (
    <>
      <div className="break-inside-avoid">
        <LevelChart key={range.from + range.to} readings={readings} range={range} note={note} />
      </div>
      <div className="grid break-inside-avoid items-start gap-4 sm:gap-5 roomy:grid-cols-2 print:gap-x-10 print:[&_a]:min-h-8 print:[&_li]:min-h-8">
        <MoodShares readings={readings} range={range} />
        <WeekdayLevels readings={readings} range={range} />
      </div>
    </>
  );
}
