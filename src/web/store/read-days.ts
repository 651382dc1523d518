import { workoutKind } from "#core/exercise/workout.ts";
import { mealKind } from "#core/food-diary/meal.ts";
import type { Part, Sources } from "#core/looking-back/day-log.ts";
import { isTickedFarOff, TICK_REACH_DAYS } from "#core/looking-back/day-tasks.ts";
import type { DayRange } from "#core/time/calendar.ts";
import { addDays } from "#core/time/day.ts";
import { tickKind } from "#core/todos/tick.ts";
import type { DeviceDatabase } from "./database.ts";
import { readChildren, readItemsBetween } from "./read.ts";
import { readEverRepeated, readTasksDone } from "./read-tasks.ts";

/** What no index finds by the day on which it was done. A screen reads it once for all its days. */
export function readUndated(db: DeviceDatabase): Promise<Pick<Sources, "tasks" | "ticks">> {
  return db.transaction("r", db.records, async () => {
    const tasks = await readEverRepeated(db);
    const ticks = await Promise.all(
      tasks.filter(isTickedFarOff).map(({ id }) => readChildren(db, tickKind, id)),
    );
    return { tasks, ticks: ticks.flat() };
  });
}

/** By index, so years of other days cost nothing. */
export function readDated(
  db: DeviceDatabase,
  { from, to }: DayRange,
  parts: readonly Part[],
): Promise<Pick<Sources, "tasks" | "ticks" | "meals" | "workouts">> {
  const [first, last] = [addDays(from, -TICK_REACH_DAYS), addDays(to, TICK_REACH_DAYS)];
  return db.transaction("r", db.records, async () => {
    const [tasks, ticks, meals, workouts] = await Promise.all([
      parts.includes("tasks") ? readTasksDone(db, { from, to }) : [],
      parts.includes("tasks") ? readItemsBetween(db, tickKind, first, last) : [],
      parts.includes("meals") ? readItemsBetween(db, mealKind, from, to) : [],
      parts.includes("workouts") ? readItemsBetween(db, workoutKind, from, to) : [],
    ]);
    return { tasks, ticks, meals, workouts };
  });
}
