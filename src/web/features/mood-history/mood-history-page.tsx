import { Link } from "@tanstack/react-router";
import { ChartLine } from "lucide-react";
import { type ComponentType, memo, useDeferredValue, useMemo } from "react";
import type { Entry } from "#core/journal/entry.ts";
import {
  PERIODS,
  periodRange,
  type Reading,
  readingsOf,
  within,
} from "#core/journal/mood-history.ts";
import { oneOf } from "#core/records/kind.ts";
import type { DayRange } from "#core/time/calendar.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { useAllEntries } from "#web/store/use-all-entries.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { Choice } from "#web/ui/choice.tsx";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Loader } from "#web/ui/loader.tsx";
import { OnceArrived } from "#web/ui/once-arrived.tsx";
import { Page } from "#web/ui/page.tsx";
import { Stepper } from "#web/ui/stepper.tsx";
import { useQuery } from "#web/ui/use-query.ts";
import { useShow } from "#web/ui/use-show.ts";
import { LevelChart } from "./level-chart.tsx";
import { MoodShares, WeekdayLevels } from "./mood-bars.tsx";
import { YearInPixels } from "./year-in-pixels.tsx";

/** Patterns draw on other features, so the app hands them in. */
interface Props {
  Patterns: ComponentType<{ entries: Entry[]; range: DayRange }>;
}

interface Diary {
  entries: Entry[];
  readings: Reading[];
}

const Charts = memo(function Charts({
  entries,
  readings,
  Patterns,
  from,
  to,
}: Diary & Props & DayRange) {
  const { t } = useTexts();
  const range = { from, to };
  const inRange = within(readings, range);
  return inRange.length === 0 ? (
    <EmptyState
      icon={ChartLine}
      title={t("history.emptyPeriod")}
      text={t("history.emptyPeriodHelp")}
    />
  ) : (
    <>
      <LevelChart key={range.from + range.to} readings={inRange} range={range} />
      <div className="grid items-start gap-4 sm:gap-5 md:grid-cols-2">
        <MoodShares readings={inRange} range={range} />
        <WeekdayLevels readings={inRange} range={range} />
      </div>
      <Patterns entries={entries} range={range} />
    </>
  );
});

/** The choices are in the address, so that Back from the journal finds them as they were. */
function History({ entries, readings, Patterns }: Diary & Props) {
  const { t, format } = useTexts();
  const { today } = useMember();
  const [query, show] = [useQuery(), useShow("/mood-history")];

  const period = oneOf(PERIODS, query.period) ?? "month";
  const back = period !== "all" && /^\d{1,3}$/.test(query.back ?? "") ? Number(query.back) : 0;
  const range = periodRange(period, back, today, readings);
  // The choice shows at once, and the charts follow.
  const charted = { from: useDeferredValue(range.from), to: useDeferredValue(range.to) };
  const hasEarlier = readings.some(({ day }) => day < range.from);
  const stepTo = (count: number) => () => show({ back: String(count), year: undefined });
  const year = /^\d{4}$/.test(query.year ?? "") ? query.year : range.to.slice(0, 4);

  return (
    <>
      <div className="flex flex-col justify-between gap-2 md:flex-row md:items-center">
        <Choice
          label={t("history.period")}
          options={PERIODS}
          labelOf={(option) => t(`history.periods.${option}`)}
          value={period}
          onChange={(next) => show({ period: next, back: undefined, year: undefined })}
        />
        <Stepper
          text={format.range(range.from, range.to, "short")}
          back={{ label: t("history.earlier"), go: hasEarlier ? stepTo(back + 1) : undefined }}
          forward={{ label: t("history.later"), go: back > 0 ? stepTo(back - 1) : undefined }}
        />
      </div>
      <Charts entries={entries} readings={readings} Patterns={Patterns} {...charted} />
      <YearInPixels
        readings={readings}
        year={Number(year)}
        onYear={(next) => show({ year: String(next) })}
      />
    </>
  );
}

export function MoodHistoryPage({ Patterns }: Props) {
  const { t } = useTexts();
  const { db } = useMember().account;
  const entries = useAllEntries(db);
  const diary = useMemo(() => entries && { entries, readings: readingsOf(entries) }, [entries]);

  return (
    <Page title={t("pages.entries")}>
      {!diary && <Loader />}
      {diary?.readings.length === 0 && (
        <OnceArrived>
          <EmptyState
            icon={ChartLine}
            title={t("history.emptyTitle")}
            text={t("history.emptyHelp")}
          >
            <Link to="/home" className={buttonClass("primary")}>
              {t("history.checkIn")}
            </Link>
          </EmptyState>
        </OnceArrived>
      )}
      {diary && diary.readings.length > 0 && <History {...diary} Patterns={Patterns} />}
    </Page>
  );
}
