import { runOf } from "#core/focus/timer.ts";
import { toTodo } from "#core/todos/todo.ts";
import { dayPlanKind } from "#core/your-day/day-plan.ts";
import type { TestDevice } from "#tests/support/device.ts";
import { utc } from "#tests/support/notebook.ts";
import { at } from "#tests/support/todos.ts";
import { readMealsAround } from "#web/features/your-day/read-meals-around.ts";
import { readItems } from "#web/store/read.ts";
import { readPlans } from "#web/store/read-plans.ts";
import { readTimers } from "#web/store/read-timers.ts";
import { dueOn } from "./reminders-shown.ts";

export const NOON = at("2026-03-05T12:00");

export async function todosOn({ db }: TestDevice) {
  const { tasks } = await readPlans(db, NOON.date);
  return tasks.map(({ task, ticks }) => toTodo(task, ticks, NOON));
}

/** The day's choices, where each task and dinner lies, and the bell after the timer and at dinner. */
export async function yourDayOn(device: TestDevice) {
  const timers = await readTimers(device.db, NOON.date);
  const bellAt = async (clock: string) =>
    (await dueOn(device, clock)).map(({ id, source }) => [source, id]);
  return {
    days: await readItems(device.db, dayPlanKind),
    tasks: (await todosOn(device)).map((todo) => ({
      title: todo.task.title,
      day: todo.current?.date ?? null,
      run: runOf(todo, timers, utc("03-05 12:00")) ?? null,
    })),
    meals: (await readMealsAround(device.db, NOON.date)).map(({ meal }) => [
      meal.mealName,
      meal.when?.date,
    ]),
    bell: [await bellAt("03-05 12:15"), await bellAt("03-05 18:15")],
  };
}
