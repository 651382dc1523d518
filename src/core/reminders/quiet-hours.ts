import { midnightOf, sinceMidnight, wallOf } from "#core/calendar/wall.ts";
import { zoneNamed } from "#core/calendar/zone.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "#core/time/durations.ts";
import type { ReminderSettings } from "./settings.ts";
import type { Subject } from "./source.ts";

type QuietHours = Pick<ReminderSettings, "quietHoursEnabled" | "quietHoursStart" | "quietHoursEnd">;

const toOffset = (time: string) => wallOf("1970-01-01", time);

function isQuiet(time: number, hours: QuietHours): boolean {
  const [start, end] = [toOffset(hours.quietHoursStart), toOffset(hours.quietHoursEnd)];
  return start <= end ? time >= start && time < end : time >= start || time < end;
}

export const keepsQuietHours = ({ isEssential, isTimer }: Subject) => !isEssential && !isTimer;

/** Whether the clock is in them so many minutes before `time`. */
export function isInQuietHours(time: string, lead: number, hours: QuietHours): boolean {
  return (
    hours.quietHoursEnabled && isQuiet(sinceMidnight(toOffset(time) - lead * MINUTE_MS), hours)
  );
}

/** `instant` itself, or the end of the quiet hours that it lies in. Equal ends mean none. */
export function afterQuietHours(instant: number, hours: QuietHours, zoneName: string): number {
  if (!hours.quietHoursEnabled) return instant;
  const zone = zoneNamed(zoneName);
  const wall = zone.toWall(instant);
  const [time, end] = [sinceMidnight(wall), toOffset(hours.quietHoursEnd)];
  if (!isQuiet(time, hours)) return instant;

  const ends = zone.toInstant(midnightOf(wall) + end + (time < end ? 0 : DAY_MS));
  // In the hour that autumn repeats, the clock has read the end once already.
  return ends > instant ? ends : Math.max(ends + HOUR_MS, instant);
}
