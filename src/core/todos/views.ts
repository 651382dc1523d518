import { inOrder } from "#core/records/order.ts";
import { addDays, type Day } from "#core/time/day.ts";
import { PRIORITIES, type Tally, type TodoList, toPriority } from "./list.ts";
import { isFinished, isOpen, type Todo, tallyOf } from "./todo.ts";

/** A deadline puts a task on Today this many days ahead, unless it is planned for later. */
const DEADLINE_WARNING_DAYS = 2;

const HOME_TASKS = 6;

export type OrderField = "position" | "dayPosition" | "projectPosition";

export function orderTodos(todos: readonly Todo[], field: OrderField) {
  return inOrder(todos, ({ task }) => task[field] ?? task.position);
}

/** Every position in use, in order. One after these is last in every view. */
export function usedPositions(todos: readonly Pick<Todo, "id" | "task">[]) {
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
  // A fresh start has put it aside, knowing that its deadline had passed.
  if (task.freshStartMove && task.freshStartMove.on > task.deadline) return false;
  return task.deadline <= (current.date ? today : warnsUntil);
}

/** It was late already in the app that it came from. Any later day brings it into sight. */
function isOldImport({ task: { importedOn, when, deadline }, repeat }: Todo): boolean {
  if (!importedOn || repeat) return false;
  return [when?.date, deadline].every((day) => day === undefined || day < importedOn);
}

/** Today's, and the rest of what has a date or repeats, with the soonest first. */
export function splitByDay(all: readonly Todo[], today: Day) {
  const todos = all.filter((todo) => !isOldImport(todo));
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

/** Open single tasks from earlier days. One whose deadline has come is not merely left over. */
export function leftOver(todays: readonly Todo[], today: Day): Todo[] {
  return todays.filter(
    (todo) => !todo.repeat && isOpen(todo) && isLate(todo, today) && !isDue(todo, today),
  );
}

export const isLate = ({ current }: Todo, today: Day) =>
  current?.date !== undefined && current.date < today;
export const isDue = ({ task }: Todo, today: Day) =>
  task.deadline !== undefined && task.deadline <= today;

/** Home shows no pile: what is essential or ticked, and the most pressing few of the rest. */
export function forHome(todays: readonly Todo[], today: Day): Todo[] {
  const ordered = orderTodos(todays, "dayPosition");
  const rank = (todo: Todo) =>
    (isDue(todo, today) ? 0 : isLate(todo, today) ? 2 : 1) * PRIORITIES.length +
    PRIORITIES.indexOf(toPriority(todo.task.priority));
  const waiting = ordered
    .filter((todo) => isOpen(todo) && !todo.repeat?.essential)
    .sort((first, second) => rank(first) - rank(second))
    .slice(HOME_TASKS);
  const hidden = new Set(waiting);
  return ordered.filter((todo) => !hidden.has(todo));
}

/** What Home counts: all of today's own, and of what is left over only the few that it shows. */
export function inSight(todays: readonly Todo[], today: Day): Todo[] {
  const shown = new Set(forHome(todays, today).map(({ id }) => id));
  return todays.filter((todo) => shown.has(todo.id) || !isLate(todo, today));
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
