import { capitalise } from "#core/text/format.ts";
import { type Day, daysBetween } from "#core/time/day.ts";
import { type Repeat, weekdaysOf } from "#core/todos/repeat.ts";
import { useMember } from "#web/store/member.tsx";
import { useTexts } from "./texts.ts";

const NEAR_DAYS = ["yesterday", "today", "tomorrow"] as const;

/** Days, times and lengths as a member would say them today. */
export function useTimeWords() {
  const { t, format } = useTexts();
  const { today, settings } = useMember();

  const date = (day: Day) =>
    format.date(day, {
      weekday: true,
      width: "short",
      year: day.slice(0, 4) !== today.slice(0, 4),
    });

  function dayInSentence(day: Day): string {
    const near = NEAR_DAYS[daysBetween(today, day) + 1];
    return near ? t(`days.${near}`).toLowerCase() : date(day);
  }

  function repeat(rule: Repeat): string {
    const { unit, every: count, afterFinish } = rule;
    if (afterFinish) return t(`repeat.after.${unit}`, { count });
    const pace = count === 1 ? t(`repeat.each.${unit}`) : t(`repeat.every.${unit}`, { count });
    if (unit !== "week") return pace;
    return `${pace}: ${weekdaysOf(rule)
      .map((weekday) => format.weekdayName(weekday, "short"))
      .join(", ")}`;
  }

  return {
    repeat,
    date: (day: Day) => capitalise(date(day)),
    dayInSentence,
    day: (day: Day) => capitalise(dayInSentence(day)),
    time: (time: string) => format.time(time, settings.clock),

    deadline(day: Day): string {
      const count = daysBetween(today, day);
      if (count < 0) return t("days.wasDue", { ago: format.relative(count, "day") });
      return count === 0 ? t("days.dueToday") : t("days.left", { count });
    },

    duration(total: number): string {
      const [hours, minutes] = [Math.floor(total / 60), total % 60];
      const parts = [
        hours > 0 && t("days.hours", { hours }),
        (minutes > 0 || hours === 0) && t("days.minutes", { minutes }),
      ];
      return parts.filter(Boolean).join(" ");
    },
  };
}
