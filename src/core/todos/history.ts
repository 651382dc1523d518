import { addDays, type Day } from "#core/time/day.ts";
import type { Now } from "#core/time/now.ts";
import { asDoses, dosesOn, runningEssential } from "./doses.ts";
import { lastUntil, toRepeat } from "./repeat.ts";
import type { TaskValues } from "./task.ts";
import type { Occurrence, Tick } from "./tick.ts";

export interface HistoryDay {
  date: Day;
  occurrences: Occurrence[];
}

/** The last day up to `day` on which a dose was asked for, or something was ticked. */
function lastNotedDay(task: TaskValues, ticks: readonly Tick[], day: Day): Day | undefined {
  const rules = [
    ...(task.earlierRepeats ?? []),
    { repeat: runningEssential(task), since: task.since, until: { date: day } },
  ];
  const dosed = rules.flatMap(({ repeat, since, until }) => {
    const rule = toRepeat(repeat);
    const last = rule && lastUntil(rule, until.date < day ? until.date : day);
    return last && last >= (since?.date ?? "") ? last : [];
  });
  return [...dosed, ...ticks.map(({ date }) => date).filter((date) => date <= day)].sort().at(-1);
}

/** The last `count` days on which something was done, skipped or missed, newest first. */
export function historyOf(
  task: TaskValues,
  stored: readonly Tick[],
  now: Now,
  count: number,
): HistoryDay[] {
  const ticks = asDoses(task, stored);
  const days: HistoryDay[] = [];
  const newest = [now.date, ...ticks.map(({ date }) => date)].sort().at(-1) ?? now.date;
  let date = lastNotedDay(task, ticks, newest);
  while (date && days.length < count) {
    const occurrences = dosesOn(task, ticks, date, now).filter(
      ({ state }) => state !== "open" && state !== "later",
    );
    if (occurrences.length > 0) days.push({ date, occurrences });
    date = lastNotedDay(task, ticks, addDays(date, -1));
  }
  return days;
}
