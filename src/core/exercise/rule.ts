import { oneOf } from "#core/records/kind.ts";
import { weekdayOf } from "#core/time/calendar.ts";
import { type Day, daySchema } from "#core/time/day.ts";
import { firstFrom, type Repeat } from "#core/todos/repeat.ts";
import type { ScheduleValues } from "./schedule.ts";

export const FREQUENCIES = ["daily", "weekly", "timesAWeek", "monthly", "custom"] as const;
export type Frequency = (typeof FREQUENCIES)[number];

const DEFAULT_TIMES_A_WEEK = 3;
/** A month that has every day number, from which a repeat can count. */
const LONG_MONTH = "1900-01";

export interface Rule {
  frequency: Frequency;
  start: Day;
  weekdays: number[];
  timesAWeek: number;
  dayOfMonth: number;
}

/** With its defaults. A frequency that this version does not know plans only the custom dates. */
export function ruleOf({ rule }: ScheduleValues, today: Day): Rule {
  const start = rule?.start ?? today;
  return {
    frequency: oneOf(FREQUENCIES, rule?.frequency) ?? "custom",
    start,
    weekdays: rule?.weekdays?.length ? [...new Set(rule.weekdays)].sort() : [weekdayOf(start)],
    timesAWeek: rule?.timesAWeek ?? DEFAULT_TIMES_A_WEEK,
    dayOfMonth: rule?.dayOfMonth ?? Number(start.slice(8)),
  };
}

function repeatOf({ frequency, start, weekdays, dayOfMonth }: Rule): Repeat {
  if (frequency === "weekly") return { unit: "week", every: 1, start, weekdays };
  if (frequency !== "monthly") return { unit: "day", every: 1, start };
  const first = daySchema.parse(`${LONG_MONTH}-${String(dayOfMonth).padStart(2, "0")}`);
  return { unit: "month", every: 1, start: first };
}

/** The first day that the rule allows and that is not before `day`. N times a week allows any. */
export function firstAllowed(schedule: ScheduleValues, day: Day): Day | undefined {
  const rule = ruleOf(schedule, day);
  if (rule.frequency === "custom") return schedule.dates?.toSorted().find((date) => date >= day);
  return firstFrom(repeatOf(rule), day > rule.start ? day : rule.start);
}
