import type { Occurrence } from "#core/calendar/occurrences.ts";
import { dayOf, midnightOf, timeOf, type WallRange, wallOf } from "#core/calendar/wall.ts";
import type { DayRange } from "#core/time/calendar.ts";
import type { Day } from "#core/time/day.ts";
import { DAY_MS, MINUTE_MS } from "#core/time/durations.ts";
import type { Now } from "#core/time/now.ts";

export interface DayEvent {
  /** The same on each day of a long event. */
  key: string;
  eventId: string;
  origin: number;
  day: Day;
  title: string | undefined;
  /** Neither is there for an event that fills the day. */
  time?: string;
  minutes?: number;
}

/** What to expand for these days: the last one runs into the next morning. */
export function wallsOfDays({ from, to }: DayRange, dayStartsAt: string): WallRange {
  return { from: wallOf(from), to: wallOf(to, dayStartsAt) + DAY_MS };
}

/** What has begun by now. An evening that runs late belongs to the day on which it started. */
export function eventsByDay(
  occurrences: readonly Occurrence[],
  range: DayRange,
  now: Now,
): DayEvent[] {
  const [first, last] = [wallOf(range.from), Math.min(wallOf(range.to), wallOf(now.date))];
  const dayStart = wallOf(now.date, now.dayStartsAt);
  const present = dayStart + now.minute * MINUTE_MS;

  return occurrences.flatMap(({ key, series, origin, details, isAllDay, start, end }) => {
    if (start > present) return [];
    const shift = isAllDay ? 0 : dayStart - wallOf(now.date);
    const fillsDays = isAllDay || end - start >= DAY_MS;
    const event = {
      key,
      eventId: series.event.id,
      origin,
      title: details.title,
      ...(!fillsDays && { time: timeOf(start).slice(0, 5), minutes: (end - start) / MINUTE_MS }),
    };
    const until = Math.min(midnightOf((fillsDays ? end - 1 : start) - shift), last);
    const days: DayEvent[] = [];
    for (let wall = Math.max(midnightOf(start - shift), first); wall <= until; wall += DAY_MS) {
      days.push({ ...event, day: dayOf(wall) });
    }
    return days;
  });
}
