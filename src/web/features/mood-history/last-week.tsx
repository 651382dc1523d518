import { Link } from "@tanstack/react-router";
import type { Entry } from "#core/journal/entry.ts";
import { averageOf, nearestMood, readingsOf } from "#core/journal/mood-history.ts";
import { weekdayOf } from "#core/time/calendar.ts";
import { addDays } from "#core/time/day.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { buttonClass } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { MoodBadge } from "#web/ui/mood-icon.tsx";

/** The last seven days. A day with several moods shows the face nearest their average. */
export function LastWeek({ entries }: { entries: Entry[] }) {
  const { t, format } = useTexts();
  const { today } = useMember();
  const readings = readingsOf(entries);
  if (readings.length === 0) return null;

  const more = (
    <Link to="/mood-history" className={buttonClass("quiet", "-my-2 -mr-3")}>
      {t("history.seeMore")}
    </Link>
  );
  return (
    <Card title={t("history.lastWeek")} aside={more}>
      <ul className="flex justify-between pt-1">
        {[-6, -5, -4, -3, -2, -1, 0].map((offset) => {
          const day = addDays(today, offset);
          const ofDay = readings.filter((reading) => reading.day === day);
          const average = averageOf(ofDay);
          const mood = ofDay.length === 1 ? ofDay[0]?.mood : average && nearestMood(average.level);
          return (
            <li
              key={day}
              className="flex flex-col items-center gap-1.5 text-sm text-soft max-[359px]:*:first:size-8"
            >
              {mood ? (
                <MoodBadge mood={mood} />
              ) : (
                <span className="size-10 rounded-control bg-page" />
              )}
              {format.weekdayName(weekdayOf(day), "short")}
              <span className="sr-only">{t(mood ? `moods.${mood}` : "history.noMood")}</span>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
