import { scheduleKind } from "#core/exercise/schedule.ts";
import { historyOf } from "#core/todos/history.ts";
import { toTodo } from "#core/todos/todo.ts";
import type { TestDevice } from "#tests/support/device.ts";
import { at } from "#tests/support/todos.ts";
import { readItems } from "#web/store/read.ts";
import { readWorkouts } from "#web/store/read-exercise.ts";
import { readPlans } from "#web/store/read-plans.ts";

export const NOW = at("2026-03-05T13:00", { zone: "Atlantic/Reykjavik" });

/** What a device shows of tasks, projects and exercise when the sample was made. */
export async function plansOn({ db }: TestDevice) {
  const { tasks, ...rest } = await readPlans(db, NOW.date);
  const todos = tasks.map(({ task, ticks }) => {
    const { current, next } = toTodo(task, ticks, NOW);
    const history = historyOf(task, ticks, NOW, 9).flatMap(({ occurrences }) =>
      occurrences.map(({ slot, state, at }) => ({ slot, state, at })),
    );
    return { task, slot: current?.slot, state: current?.state, next, history };
  });
  const [schedules, workouts] = [await readItems(db, scheduleKind), await readWorkouts(db)];
  return { todos, ...rest, schedules, workouts };
}
