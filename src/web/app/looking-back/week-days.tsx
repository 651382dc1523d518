import { Link } from "@tanstack/react-router";
import { ChevronRight } from "lucide-react";
import { averageByDay, nearestMood, type Reading } from "#core/journal/mood-history.ts";
import type { DayLog } from "#core/looking-back/day-log.ts";
import { capitalise } from "#core/text/format.ts";
import type { Day } from "#core/time/day.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useFoodSettings } from "#web/store/use-food-settings.ts";
import { Card } from "#web/ui/card.tsx";
import { MoodBadge } from "#web/ui/mood-icon.tsx";
import { DayDigest } from "./day-digest.tsx";

interface Props {
  days: Day[];
  logs: DayLog[];
  readings: Reading[];
}

export function WeekDays({ days, logs, readings }: Props) {
  const { t, format } = useTexts();
  const showsNumbers = useFoodSettings()?.showsNumbers === true;
  const averages = averageByDay(readings);
  return (
    <Card title={t("lookingBack.weekDays")}>
      <ul>
        {days.map((day) => {
          const log = logs.find((each) => each.day === day);
          const average = averages.get(day);
          const mood = average && nearestMood(average.level);
          return (
            <li key={day}>
              <Link
                to="/journal"
                search={{ view: "day", day }}
                className="relative -mx-2 flex min-h-12 items-center gap-3 rounded-control px-2 py-1 hover:bg-page"
              >
                {mood && <MoodBadge mood={mood} small />}
                {!mood && averages.size > 0 && (
                  <span className="size-7 flex-none rounded-lg bg-page" />
                )}
                <span className="flex flex-1 justify-between gap-x-3 max-sm:flex-col">
                  <span className="font-semibold">
                    {capitalise(format.date(day, { weekday: true, width: "short" }))}{" "}
                    {mood && <span className="sr-only">{t(`moods.${mood}`)} </span>}
                  </span>
                  {log && <DayDigest log={log} showsNumbers={showsNumbers} />}
                </span>
                <ChevronRight size={18} className="text-soft" />
              </Link>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
