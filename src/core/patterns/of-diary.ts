import type { Entry } from "#core/journal/entry.ts";
import { readingsOf, within } from "#core/journal/mood-history.ts";
import type { DayLog, Part } from "#core/looking-back/day-log.ts";
import type { DayRange } from "#core/time/calendar.ts";
import { breakfastFactor, calendarFactor, exerciseFactor, tagFactors } from "./factors.ts";
import { type Comparison, compareDays } from "./patterns.ts";

export interface Diary {
  entries: readonly Entry[];
  /** They reach `MAX_GAP_DAYS` past the range, to tell what was being logged at its ends. */
  logs: readonly DayLog[];
  /** What may be compared. */
  parts: readonly (Part | "tags")[];
}

/** Every comparison that a diary allows. The commonest tag comes first, and an unused one not at all. */
export function comparisonsOf({ entries, logs, parts }: Diary, range: DayRange): Comparison[] {
  const moved = logs.filter(({ workouts }) => workouts.length > 0).map(({ day }) => day);
  const factors = {
    workouts: [exerciseFactor(new Set(moved))],
    meals: [breakfastFactor(new Map(logs.map(({ day, meals }) => [day, meals])))],
    events: [calendarFactor(new Map(logs.map(({ day, events }) => [day, events])))],
    tags: tagFactors(entries),
  };
  const allowed = Object.entries(factors).flatMap(([name, some]) =>
    parts.some((part) => part === name) ? some : [],
  );
  const all = compareDays(within(readingsOf(entries), range), allowed);
  const tags = all.filter(({ kind, days }) => kind === "tag" && days.with > 0);
  return [
    ...all.filter(({ kind }) => kind !== "tag"),
    ...tags.sort((one, other) => other.days.with - one.days.with),
  ];
}
