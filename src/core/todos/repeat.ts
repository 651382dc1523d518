import * as z from "zod/mini";
import { oneOf } from "#core/records/kind.ts";
import { startOfWeek, weekdayOf } from "#core/time/calendar.ts";
import { addDays, type Day, daySchema, daysBetween, timeSchema, toDay } from "#core/time/day.ts";

export const REPEAT_UNITS = ["day", "week", "month", "year"] as const;
export type RepeatUnit = (typeof REPEAT_UNITS)[number];

export const MAX_EVERY = 365;
export const MAX_TIMES = 12;

/** One field, so that a merge never mixes two rules. */
export const repeatSchema = z.looseObject({
  unit: z.string(),
  every: z.int().check(z.gte(1), z.lte(MAX_EVERY)),
  start: daySchema,
  /** For weeks. 1 is Monday, and the default is the start's weekday. */
  weekdays: z.optional(z.array(z.int().check(z.gte(1), z.lte(7)))),
  /** Only an essential repeat uses more than the first. */
  times: z.optional(z.array(timeSchema)),
  /** Counts from the day of finishing, and not from the calendar. */
  afterFinish: z.optional(z.boolean()),
  essential: z.optional(z.boolean()),
});
export type StoredRepeat = z.infer<typeof repeatSchema>;
export type Repeat = StoredRepeat & { unit: RepeatUnit };

/** Undefined also for a unit that this version does not know. */
export function toRepeat(stored: StoredRepeat | undefined): Repeat | undefined {
  const unit = oneOf(REPEAT_UNITS, stored?.unit);
  return stored && unit && { ...stored, unit };
}

export function weekdaysOf({ weekdays, start }: Repeat): number[] {
  return weekdays?.length ? [...new Set(weekdays)].sort() : [weekdayOf(start)];
}

/** The last day that is chosen stays, since a week without days would plan nothing. */
export function toggleWeekday(weekdays: readonly number[], weekday: number): number[] {
  const others = weekdays.filter((other) => other !== weekday);
  return weekdays.includes(weekday) && others.length > 0 ? others : [...others, weekday].sort();
}

/** From the 31st it lands on the last day of a shorter month. */
export function addPeriods(day: Day, { unit, every }: Repeat, periods = 1): Day {
  return toDay(Temporal.PlainDate.from(day).add({ [`${unit}s`]: every * periods }));
}

/** Each period is counted from the start, so a short month does not shift the ones after it. */
function daysOfPeriod(repeat: Repeat, period: number): Day[] {
  const day = addPeriods(repeat.start, repeat, period);
  if (repeat.unit !== "week") return [day];
  const monday = startOfWeek(day, "monday");
  return weekdaysOf(repeat)
    .map((weekday) => addDays(monday, weekday - 1))
    .filter((candidate) => candidate >= repeat.start);
}

function periodOf({ unit, every, start }: Repeat, day: Day): number {
  const years = Number(day.slice(0, 4)) - Number(start.slice(0, 4));
  const elapsed = {
    day: () => daysBetween(start, day),
    week: () => daysBetween(startOfWeek(start, "monday"), day) / 7,
    month: () => years * 12 + Number(day.slice(5, 7)) - Number(start.slice(5, 7)),
    year: () => years,
  };
  return Math.floor(elapsed[unit]() / every);
}

/** The first scheduled day that is not before `day`. */
export function firstFrom(repeat: Repeat, day: Day): Day {
  for (let period = Math.max(periodOf(repeat, day), 0); ; period += 1) {
    const found = daysOfPeriod(repeat, period).find((candidate) => candidate >= day);
    if (found) return found;
  }
}

/** The last scheduled day that is not after `day`. */
export function lastUntil(repeat: Repeat, day: Day): Day | undefined {
  for (let period = periodOf(repeat, day); period >= 0; period -= 1) {
    const found = daysOfPeriod(repeat, period).findLast((candidate) => candidate <= day);
    if (found) return found;
  }
  return undefined;
}

export function fallsOn(repeat: Repeat, day: Day): boolean {
  return lastUntil(repeat, day) === day;
}

const HOURS_TO_NEXT_TIME = 4;

/** A first guess at one more time in the day, which none of `times` has. */
export function nextTime(times: readonly string[]): string {
  let time = Temporal.PlainTime.from(times.at(-1) ?? "00:00").add({ hours: HOURS_TO_NEXT_TIME });
  const text = () => time.toString({ smallestUnit: "minute" });
  while (times.includes(text())) time = time.add({ minutes: 30 });
  return text();
}
