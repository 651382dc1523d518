import type { RecordSummary } from "#core/records/record.ts";
import { stampTime } from "#core/records/stamp.ts";
import { instantIn } from "#core/reminders/subject-times.ts";
import { type Day, dayAt, daysBetween } from "#core/time/day.ts";
import { DAY_MS } from "#core/time/durations.ts";
import type { Now } from "#core/time/now.ts";
import { AWAY_DAYS } from "./visits.ts";

/** A device that wrote nothing this long before the member left is taken to be out of use. */
const IN_USE_MS = 30 * DAY_MS;

export interface Absence {
  /** The last day with a sign of the member. */
  since: Day;
  /** No other device is in use, so this one can tell without having synced. */
  isCertain: boolean;
}

/**
 * Whether the member is back after days away, by when and where these records were written.
 * Today's writes do not count, or opening the app would end the welcome.
 */
export function absenceOf(
  records: readonly RecordSummary[],
  device: string | undefined,
  now: Now,
): Absence | undefined {
  const dayStart = instantIn(now.date, 0, now);
  const stamps = records.flatMap(({ fields }) => Object.values(fields).map(({ stamp }) => stamp));
  const last = stamps
    .map(stampTime)
    .reduce((latest, time) => (time < dayStart && time > latest ? time : latest), 0);
  if (last === 0) return undefined;

  const since = dayAt(last, now);
  if (daysBetween(since, now.date) <= AWAY_DAYS) return undefined;
  const recent = stamps.filter((stamp) => stampTime(stamp) > last - IN_USE_MS);
  return { since, isCertain: recent.every((stamp) => stamp.endsWith(`-${device}`)) };
}
