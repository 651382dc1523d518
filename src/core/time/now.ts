import { type Day, type DayRule, dayAt, type When } from "./day.ts";

export const MINUTES_IN_DAY = 24 * 60;

/** The present as the member lives it. */
export interface Now extends DayRule {
  date: Day;
  time: string;
  /** Wall-clock minutes since the member's day started. */
  minute: number;
}

/** With a day that starts at 04:00, 05:00 is minute 60 and 01:00 is minute 1260. */
export function minuteOf(time: string, dayStartsAt: string): number {
  const minutes = (clock: string) => Number(clock.slice(0, 2)) * 60 + Number(clock.slice(3));
  return (minutes(time) - minutes(dayStartsAt) + MINUTES_IN_DAY) % MINUTES_IN_DAY;
}

export function nowAt(instant: number, { zone, dayStartsAt }: DayRule): Now {
  const date = dayAt(instant, { zone, dayStartsAt });
  const clock = Temporal.Instant.fromEpochMilliseconds(instant)
    .toZonedDateTimeISO(zone)
    .toPlainDateTime();
  const { minutes } = clock.since(`${date}T${dayStartsAt}`, { largestUnit: "minute" });
  return {
    zone,
    dayStartsAt,
    date,
    time: clock.toPlainTime().toString({ smallestUnit: "minute" }),
    // When the clocks change across the day's start, the wall clock lies outside the day.
    minute: Math.min(Math.max(minutes, 0), MINUTES_IN_DAY - 1),
  };
}

export function whenOf({ date, time, zone }: Now): When {
  return { date, time, zone };
}
