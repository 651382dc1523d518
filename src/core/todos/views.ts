import { inOrder } from "#core/records/order.ts";
import { addDays, type Day } from "#core/time/day.ts";
import type { Tally, TodoList } from "./list.ts";
import { isFinished, isOpen, type Todo, tallyOf } from "./todo.ts";

/** A deadline puts a task on Today this many days ahead, unless it is planned for later. */
const DEADLINE_WARNING_DAYS = 2;

const HOME_TASKS = 6;

export type OrderField = "position" | "dayPosition" | "projectPosition";

export function orderTodos(todos: readonly Todo[], field: OrderField) {
  return inOrder(todos, ({ task }) => task[field] ?? task.position);
}

/** Every position in use, in order. One after these is last in every view. */
export function usedPositions(todos: readonly Todo[]) {
  const used = todos.flatMap(({ id, task }) =>
    [task.position, task.dayPosition, task.projectPosition].flatMap((position) =>
      position ? { id, position } : [],
    ),
  );
  return inOrder(used, ({ position }) => position);
}

/** Ticking never changes the answer, so no row leaves from under a finger. */
function isForToday(todo: Todo, today: Day, warnsUntil: Day): boolean {
  const { current, repeat, task } = todo;
  if (!current || isFinished(todo, today)) return false;
  if (current.date && current.date <= today) return true;
  if (repeat || !task.deadline) return false;
  return task.deadline <= (current.date ? today : warnsUntil);
}

/** Today's, and the rest of what has a date or repeats, with the soonest first. */
export function splitByDay(todos: readonly Todo[], today: Day) {
  const warnsUntil = addDays(today, DEADLINE_WARNING_DAYS);
  const dayOf = ({ current, next, task }: Todo) => next ?? current?.date ?? task.deadline;
  const order = (todo: Todo) => `${dayOf(todo) ?? "~"} ${todo.current?.time ?? "~"} ${todo.id}`;
  return {
    today: todos.filter((todo) => isForToday(todo, today, warnsUntil)),
    later: todos
      .filter((todo) => !isForToday(todo, today, warnsUntil) && !isFinished(todo, today))
      .filter((todo) => todo.repeat || dayOf(todo))
      .sort((first, second) => (order(first) < order(second) ? -1 : 1)),
  };
}

/** Home shows no pile: what is essential, and then today's own before what is left over. */
export function forHome(todays: readonly Todo[], today: Day): Todo[] {
  const ordered = orderTodos(todays, "dayPosition");
  const isLeftOver = ({ current }: Todo) =>
    Number(current?.date !== undefined && current.date < today);
  const picked = ordered
    .filter(({ repeat }) => !repeat?.essential)
    .sort((first, second) => isLeftOver(first) - isLeftOver(second))
    .slice(0, HOME_TASKS);
  return ordered.filter((todo) => todo.repeat?.essential || picked.includes(todo));
}

export function itemsOf(todos: readonly Todo[], listId: string | undefined): Todo[] {
  return todos.filter(({ task }) => task.parentId === listId);
}

/** Of the lists that these tasks belong to, the reward that is fewest ticks away. */
export function nearestReward(
  shown: readonly Todo[],
  lists: readonly TodoList[],
  todos: readonly Todo[],
): { reward: string; tally: Tally } | undefined {
  const left = ({ tally }: { tally: Tally }) => tally.total - tally.done;
  return lists
    .filter(({ id }) => shown.some(({ task }) => task.parentId === id))
    .flatMap(({ id, reward }) =>
      reward?.trim() ? { reward, tally: tallyOf(itemsOf(todos, id)) } : [],
    )
    .filter(({ tally }) => tally.total > 0)
    .sort((first, second) => left(first) - left(second))[0];
}

/** Whether ticking this task's open occurrence leaves nothing to do among `items`. */
export function wouldComplete(todo: Todo, items: readonly Todo[]): boolean {
  const { done, total } = tallyOf(items);
  return isOpen(todo) && done === total - 1;
}
