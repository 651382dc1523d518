import { WEEK_STARTS, type WeekStart } from "#core/settings/settings.ts";
import { addDays, type Day, toDay } from "./day.ts";

/** Both ends are included. */
export interface DayRange {
  from: Day;
  to: Day;
}

export function clampDay(day: Day, { from, to }: DayRange): Day {
  return [from, day, to].sort()[1] ?? day;
}

/** 1 is Monday. */
export function weekdayOf(day: Day): number {
  return Temporal.PlainDate.from(day).dayOfWeek;
}

export function weekdaysFrom(weekStart: WeekStart): number[] {
  return Array.from({ length: 7 }, (_, index) => ((WEEK_STARTS[weekStart] - 1 + index) % 7) + 1);
}

export function startOfWeek(day: Day, weekStart: WeekStart): Day {
  return addDays(day, -weekdaysFrom(weekStart).indexOf(weekdayOf(day)));
}

export function daysOfWeek(day: Day, weekStart: WeekStart): Day[] {
  const first = startOfWeek(day, weekStart);
  return Array.from({ length: 7 }, (_, days) => addDays(first, days));
}

/** From the 31st it lands on the last day of a shorter month. */
export function addMonths(day: Day, months: number): Day {
  return toDay(Temporal.PlainDate.from(day).add({ months }));
}

export function daysOfMonth(year: number, month: number): Day[] {
  const first = new Temporal.PlainDate(year, month, 1);
  return Array.from({ length: first.daysInMonth }, (_, days) => toDay(first.add({ days })));
}
