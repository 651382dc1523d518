import type { Edit } from "#core/records/edit.ts";
import { put } from "#core/records/edits.ts";
import { addDays, type Day } from "#core/time/day.ts";
import type { Now } from "#core/time/now.ts";
import { PRIORITIES, toPriority } from "#core/todos/list.ts";
import { taskKind } from "#core/todos/task.ts";
import { isOpen, type Todo } from "#core/todos/todo.ts";
import { isDue, isLate, orderTodos, splitByDay } from "#core/todos/views.ts";
import { changeDay } from "./day-plan.ts";
import { moveAndNote, moveBack } from "./moves.ts";
import { minutesOf, startsIn } from "./next.ts";

/** What is essential, a deadline that has come, or a single task whose time is still ahead. */
function isFixed(todo: Todo, now: Now): boolean {
  if (todo.repeat) return todo.repeat.essential === true;
  return isDue(todo, now.date) || (startsIn(todo, now) ?? -1) >= 0;
}

/** The one small task that stays today, and those that do not. */
function shrinkDay(todos: readonly Todo[], now: Now) {
  const loose = splitByDay(todos, now.date).today.filter(
    (todo) => isOpen(todo) && !isFixed(todo, now),
  );
  const urgency = (todo: Todo) =>
    PRIORITIES.indexOf(toPriority(todo.task.priority)) * 2 + Number(isLate(todo, now.date));
  const [kept, ...moved] = orderTodos(loose, "dayPosition").sort(
    (one, other) => minutesOf(one) - minutesOf(other) || urgency(one) - urgency(other),
  );
  return { kept, moved };
}

/** Two offline devices may keep different tasks. Restated, the later one's stays and not neither. */
function keep({ id }: Todo): Edit {
  return { ...put(taskKind, id, {}), restates: ["when", "notBefore"], insists: true };
}

export function startLowEnergy(todos: readonly Todo[], now: Now): Edit[] {
  const { kept, moved } = shrinkDay(todos, now);
  const tomorrow = addDays(now.date, 1);
  return [
    changeDay(now.date, { lowEnergy: true }),
    ...(kept ? [keep(kept)] : []),
    ...moved.map(({ id }) => moveAndNote("lowEnergyMove", now.date, id, tomorrow)),
  ];
}

export function endLowEnergy(todos: readonly Todo[], today: Day): Edit[] {
  return [changeDay(today, { lowEnergy: null }), ...moveBack("lowEnergyMove", today, todos)];
}
