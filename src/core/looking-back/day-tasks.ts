import { dequal } from "dequal/lite";
import { groupBy } from "#core/records/group-by.ts";
import { clampDay, type DayRange } from "#core/time/calendar.ts";
import { addDays, type Day } from "#core/time/day.ts";
import type { Now } from "#core/time/now.ts";
import { asDoses, dosesOn } from "#core/todos/doses.ts";
import type { Task, TaskValues } from "#core/todos/task.ts";
import type { Outcome, Tick } from "#core/todos/tick.ts";

export interface Done {
  key: string;
  taskId: string;
  title: string | undefined;
  day: Day;
  /** When it was ticked. */
  time: string | undefined;
}

export interface DayDose extends Done {
  state: Outcome | "missed";
  due: string | undefined;
}

/** Ticks are found by the day they were due, and this far from it they are still found. */
export const TICK_REACH_DAYS = 14;

/** Whether its ticks can be made further from their day than that. */
export function isTickedFarOff({ repeat }: TaskValues): boolean {
  if (!repeat) return false;
  const days = repeat.every * (repeat.unit === "day" ? 1 : repeat.unit === "week" ? 7 : Infinity);
  return repeat.afterFinish === true || days > TICK_REACH_DAYS;
}

function wasEssentialOn({ repeat, earlierRepeats = [] }: TaskValues, day: Day): boolean {
  return (
    repeat?.essential === true ||
    earlierRepeats.some(
      ({ repeat: { start }, since, until }) => day >= (since?.date ?? start) && day <= until.date,
    )
  );
}

/** A task belongs to the day on which it was ticked, whenever it was due. */
export function doneOf(task: Task, ticks: readonly Tick[], { from, to }: DayRange): Done[] {
  const { id: taskId, title, done, repeat } = task;
  // A task that stops repeating keeps its last tick as `done` too.
  const isSingle = done && !repeat && !ticks.some(({ at }) => dequal(at, done));
  return [
    ...ticks.filter(({ state, date }) => state === "done" && !wasEssentialOn(task, date)),
    ...(isSingle ? [{ slot: "once", at: done }] : []),
  ]
    .filter(({ at }) => at.date >= from && at.date <= to)
    .map(({ slot, at }) => ({ key: taskId + slot, taskId, title, day: at.date, time: at.time }));
}

/** A dose belongs to the day that asked for it. One that can still be taken is left out. */
export function dosesOf(task: Task, ticks: readonly Tick[], range: DayRange, now: Now): DayDose[] {
  const { id: taskId, title, repeat, earlierRepeats = [] } = task;
  if (!repeat?.essential && earlierRepeats.length === 0) return [];
  const byDay = groupBy(asDoses(task, ticks), ({ date }) => date);
  const starts = [repeat, ...earlierRepeats.map((earlier) => earlier.repeat)].flatMap(
    (rule) => rule?.start ?? [],
  );
  const [first = range.from] = [...starts, ...byDay.keys()].sort();

  const doses: DayDose[] = [];
  for (let day = clampDay(first, range); day <= range.to; day = addDays(day, 1)) {
    if (!wasEssentialOn(task, day)) continue;
    // Only its neighbours bear on a day, and years of ticks would be searched for each.
    const near = [addDays(day, -1), day, addDays(day, 1)].flatMap((date) => byDay.get(date) ?? []);
    for (const { slot, state, time: due, at } of dosesOn(task, near, day, now)) {
      if (state === "open" || state === "later") continue;
      doses.push({ key: taskId + slot, taskId, title, day, time: at?.time, state, due });
    }
  }
  return doses;
}
