import type { Occurrence } from "#core/calendar/occurrences.ts";
import { isCounted, type Workout, withPlanned } from "#core/exercise/workout.ts";
import type { Meal } from "#core/food-diary/meal.ts";
import { eachOnce } from "#core/records/each-once.ts";
import { groupBy } from "#core/records/group-by.ts";
import type { Item } from "#core/records/kind.ts";
import type { DayRange } from "#core/time/calendar.ts";
import type { Day } from "#core/time/day.ts";
import { minuteOf, type Now } from "#core/time/now.ts";
import type { Task } from "#core/todos/task.ts";
import { type TickValues, toTicks } from "#core/todos/tick.ts";
import { type DayEvent, eventsByDay } from "./day-events.ts";
import { type DayDose, type Done, doneOf, dosesOf } from "./day-tasks.ts";

export const PARTS = ["tasks", "events", "meals", "workouts"] as const;
export type Part = (typeof PARTS)[number];

/** What a day held, as other pages know it. It is derived each time, and never stored. */
export interface DayLog {
  day: Day;
  /** Tasks and taken doses. What was skipped or missed is for the summary alone. */
  gotDone: Done[];
  done: Done[];
  doses: DayDose[];
  events: DayEvent[];
  meals: Meal[];
  workouts: Workout[];
}

/** Without what is in the trash. They may reach past the days in question, and hold one thing twice. */
export interface Sources {
  tasks: readonly Task[];
  ticks: readonly Item<TickValues>[];
  occurrences: readonly Occurrence[];
  meals: readonly Meal[];
  workouts: readonly Workout[];
}

/** The days up to today that hold anything, oldest first, each in the order in which it was lived. */
export function dayLogsOf(sources: Sources, { from, to }: DayRange, now: Now): DayLog[] {
  const range = { from, to: to < now.date ? to : now.date };
  const ticksByTask = groupBy(eachOnce(sources.ticks), ({ parentId }) => parentId);
  const tasks = eachOnce(sources.tasks).map((task) => ({
    task,
    ticks: toTicks(ticksByTask.get(task.id) ?? []),
  }));

  function byDay<Thing>(
    things: Thing[],
    whenOf: (thing: Thing) => { date: Day; time?: string } | undefined,
  ) {
    const minute = (thing: Thing) =>
      minuteOf(whenOf(thing)?.time ?? now.dayStartsAt, now.dayStartsAt);
    const groups = groupBy(things, (thing) => whenOf(thing)?.date);
    for (const group of groups.values()) group.sort((one, other) => minute(one) - minute(other));
    return groups;
  }
  const dated = ({ day, time }: { day: Day; time?: string }) => ({ date: day, time });

  const done = byDay(
    tasks.flatMap(({ task, ticks }) => doneOf(task, ticks, range)),
    dated,
  );
  const doses = byDay(
    tasks.flatMap(({ task, ticks }) => dosesOf(task, ticks, range, now)),
    ({ day, due }) => ({ date: day, time: due }),
  );
  const taken = [...doses.values()].flat().filter(({ state }) => state === "done");
  const gotDone = byDay([...done.values(), taken].flat(), dated);
  const events = byDay(eventsByDay(sources.occurrences, range, now), dated);
  const meals = byDay([...sources.meals], ({ when }) => when);
  const workouts = byDay(sources.workouts.filter(isCounted).map(withPlanned), ({ when }) => when);

  const days = [done, doses, events, meals, workouts].flatMap((groups) => [...groups.keys()]);
  return [...new Set(days)]
    .filter((day) => day >= range.from && day <= range.to)
    .sort()
    .map((day) => ({
      day,
      gotDone: gotDone.get(day) ?? [],
      done: done.get(day) ?? [],
      doses: doses.get(day) ?? [],
      events: events.get(day) ?? [],
      meals: meals.get(day) ?? [],
      workouts: workouts.get(day) ?? [],
    }));
}

/** False for a day that holds only what was not done. */
export function hasAnything(log: DayLog): boolean {
  return [log.gotDone, log.events, log.meals, log.workouts].some(({ length }) => length > 0);
}
