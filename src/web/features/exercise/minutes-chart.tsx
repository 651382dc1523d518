import { clsx } from "clsx";
import { useState } from "react";
import { type Week, weeklyMinutes } from "#core/exercise/diary.ts";
import type { Workout } from "#core/exercise/workout.ts";
import { addDays } from "#core/time/day.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";
import { useMember } from "#web/store/member.tsx";
import { Card } from "#web/ui/card.tsx";
import { Stepper } from "#web/ui/stepper.tsx";

const WEEKS = 8;
const TALLEST_REM = 6;

/** The picture is hidden from screen readers, which get the week in words. */
function Bar({ week, most }: { week: Week; most: number }) {
  const { t, format } = useTexts();
  const { duration } = useTimeWords();
  const { today } = useMember();
  const { from, to, minutes, workouts } = week;
  const isNow = from <= today && today <= to;

  return (
    <li className={clsx("min-w-0 flex-1 text-center text-xs", isNow ? "font-bold" : "text-soft")}>
      <span className="sr-only">
        {format.range(from, to)}: {duration(minutes)}, {t("workouts.count", { count: workouts })}
      </span>
      <div aria-hidden>
        <div className="flex h-30 flex-col items-center justify-end gap-0.5 border-b border-edge">
          {minutes > 0 && format.number(minutes)}
          <div
            style={{ height: `${(minutes / most) * TALLEST_REM}rem` }}
            className={clsx("w-3/4 max-w-12 rounded-t-md", isNow ? "bg-accent" : "bg-accent/70")}
          />
        </div>
        <p className="mx-auto mt-1 max-sm:w-min">{format.date(from, { width: "short" })}</p>
      </div>
    </li>
  );
}

export function MinutesChart({ diary }: { diary: readonly Workout[] }) {
  const { t, format } = useTexts();
  const { duration } = useTimeWords();
  const { today, settings } = useMember();
  const [pagesBack, setPagesBack] = useState(0);

  const last = addDays(today, -7 * WEEKS * pagesBack);
  const weeks = weeklyMinutes(diary, last, WEEKS, settings.weekStart);
  const [thisWeek] = weeklyMinutes(diary, today, 1, settings.weekStart);
  const [from, to] = [weeks.at(0)?.from ?? last, weeks.at(-1)?.to ?? last];
  const most = Math.max(1, ...weeks.map(({ minutes }) => minutes));
  const hasEarlier = diary.some(({ when }) => when && when.date < from);

  return (
    <Card
      title={t("workouts.chart")}
      aside={
        <p className="text-sm text-soft">
          {t("workouts.thisWeek", { length: duration(thisWeek?.minutes ?? 0) })}
        </p>
      }
      className="pb-2 sm:pb-3"
    >
      <ol className="flex">
        {weeks.map((week) => (
          <Bar key={week.from} week={week} most={most} />
        ))}
      </ol>
      <div className="-mx-3 mt-1 text-sm">
        <Stepper
          text={format.range(from, to, "short")}
          back={{
            label: t("workouts.earlierWeeks"),
            go: hasEarlier ? () => setPagesBack(pagesBack + 1) : undefined,
          }}
          forward={{
            label: t("workouts.laterWeeks"),
            go: pagesBack > 0 ? () => setPagesBack(pagesBack - 1) : undefined,
          }}
        />
      </div>
    </Card>
  );
}
