import { Link } from "@tanstack/react-router";
import { type KeyboardEvent, memo, useMemo, useRef } from "react";
import { MOOD_LEVELS, type MoodLevel, SCALE_MOODS } from "#core/journal/mood.ts";
import { averageByDay, nearestMood, type Reading } from "#core/journal/mood-history.ts";
import { daysOfMonth } from "#core/time/calendar.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { arrowStep } from "#web/ui/arrow-keys.ts";
import { Card } from "#web/ui/card.tsx";
import { LEVEL_BACKGROUNDS } from "#web/ui/mood-icon.tsx";
import { Stepper } from "#web/ui/stepper.tsx";
import { describeAverage } from "./describe-average.ts";

const MONTH_SLOTS = 31;
const DAY_NUMBERS = Array.from({ length: MONTH_SLOTS }, (_, index) => index + 1);

/** A mouth for each level, so that a pixel does not depend on its colour alone. */
const MOUTHS: Record<MoodLevel, string> = {
  1: "M7 16q5-12 10 0z",
  2: "M7 14q5-5 10 0",
  3: "M8 12h8",
  4: "M7 10q5 6 10 0",
  5: "M7 9q5 13 10 0z",
};

function Pixel({ level }: { level: MoodLevel }) {
  return (
    <svg
      aria-hidden
      viewBox="0 0 24 24"
      className={`size-full rounded-[5px] fill-none stroke-on-level/70 ${LEVEL_BACKGROUNDS[level]}`}
    >
      <path d={MOUTHS[level]} strokeWidth={1.5} strokeLinecap="round" strokeLinejoin="round" />
    </svg>
  );
}

/** A month is a column where the card is narrow, and a row where it is wide. */
const MONTH =
  "grid flex-1 grid-rows-[repeat(32,1.5rem)] text-xs text-soft @[50rem]:grid-cols-[2.25rem_repeat(31,minmax(0,1fr))] @[50rem]:grid-rows-[1.75rem]";
const LABEL = "flex items-center justify-center";

interface GridProps {
  averages: ReturnType<typeof averageByDay>;
  year: number;
}

const Grid = memo(function Grid({ averages, year }: GridProps) {
  const texts = useTexts();
  const { format } = texts;
  const grid = useRef<HTMLDivElement>(null);
  const months = Array.from({ length: 12 }, (_, index) => daysOfMonth(year, index + 1));
  const tabStop = months.flat().findLast((day) => averages.has(day));

  /** The grid is one tab stop. The arrows go to the next day that has a mood. */
  function moveByKey(event: KeyboardEvent<HTMLElement>) {
    if (!grid.current) return;
    const monthsAreRows = getComputedStyle(grid.current).flexDirection === "column";
    const step = monthsAreRows
      ? arrowStep(event, 1, MONTH_SLOTS)
      : arrowStep(event, MONTH_SLOTS, 1);
    if (step === undefined) return;
    const start = Number(event.currentTarget.dataset.slot);
    for (let slot = start + step; slot >= 0 && slot < 12 * MONTH_SLOTS; slot += step) {
      const next = grid.current.querySelector<HTMLElement>(`[data-slot="${slot}"]`);
      if (next) return next.focus();
    }
  }

  return (
    <div ref={grid} className="flex @[50rem]:flex-col">
      <div
        aria-hidden
        className={`${MONTH} @max-[50rem]:w-4 @max-[50rem]:flex-none @max-[50rem]:text-[11px]`}
      >
        <span />
        {DAY_NUMBERS.map((day) => (
          <span key={day} className={LABEL}>
            {day}
          </span>
        ))}
      </div>
      {months.map((days, month) => (
        <div key={days[0]} className={`${MONTH} min-w-0`}>
          <span aria-hidden className={`${LABEL} @max-[50rem]:text-[11px] @[50rem]:justify-start`}>
            {format.monthName(month + 1).slice(0, 3)}
          </span>
          {days.map((day, index) => {
            const average = averages.get(day);
            if (!average) return <span key={day} className="m-px rounded-[5px] bg-page" />;
            const label = `${format.date(day, { year: true })}: ${describeAverage(texts, average)}`;
            return (
              <Link
                key={day}
                to="/journal"
                search={{ from: day, to: day }}
                aria-label={label}
                title={label}
                tabIndex={day === tabStop ? 0 : -1}
                data-slot={month * MONTH_SLOTS + index}
                onKeyDown={moveByKey}
                className="min-h-0 min-w-0 rounded-md p-px -outline-offset-1 hover:brightness-90"
              >
                <Pixel level={MOOD_LEVELS[nearestMood(average.level)]} />
              </Link>
            );
          })}
        </div>
      ))}
    </div>
  );
});

interface Props {
  readings: Reading[];
  year: number;
  onYear: (year: number) => void;
}

export function YearInPixels({ readings, year, onYear }: Props) {
  const { t } = useTexts();
  const { today } = useMember();
  const averages = useMemo(() => averageByDay(readings), [readings]);
  const years = [today, ...averages.keys()].map((day) => Number(day.slice(0, 4)));

  const stepper = (
    <Stepper
      text={String(year)}
      back={{
        label: t("history.earlierYear"),
        go: years.some((other) => other < year) ? () => onYear(year - 1) : undefined,
      }}
      forward={{
        label: t("history.laterYear"),
        go: years.some((other) => other > year) ? () => onYear(year + 1) : undefined,
      }}
    />
  );
  return (
    <Card
      title={t("history.yearInPixels")}
      aside={stepper}
      className="@container max-[379px]:-mx-4 max-[379px]:rounded-none max-[379px]:border-x-0 max-[379px]:px-2"
    >
      <Grid averages={averages} year={year} />
      <ul className="mt-4 flex flex-wrap gap-x-4 gap-y-2 text-sm text-soft">
        {SCALE_MOODS.map((mood) => (
          <li key={mood} className="flex items-center gap-1.5">
            <span className="size-5">
              <Pixel level={MOOD_LEVELS[mood]} />
            </span>
            {t(`moods.${mood}`)}
          </li>
        ))}
      </ul>
    </Card>
  );
}
