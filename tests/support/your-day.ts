import type { RecordSet } from "#core/reminders/record-set.ts";
import type { Now } from "#core/time/now.ts";
import { type TaskValues, taskKind } from "#core/todos/task.ts";
import { tickKind, toTicks } from "#core/todos/tick.ts";
import { isOpen, type Todo, toTodo } from "#core/todos/todo.ts";
import { splitByDay } from "#core/todos/views.ts";
import { task } from "./notebook.ts";

export type TaskRow = [title: string, clock?: string, values?: TaskValues];

/** Numbered from 1, in this order. */
export const tasks = (...rows: TaskRow[]) =>
  rows.map(([title, clock, values], index) => task(title, clock, values, index + 1));

export function todosIn(records: RecordSet, now: Now): Todo[] {
  const ticks = records.items(tickKind);
  return records
    .items(taskKind)
    .map((each) =>
      toTodo(each, toTicks(ticks.filter(({ parentId }) => parentId === each.id)), now),
    );
}

/** The titles of what is open on Today. */
export const openToday = (todos: readonly Todo[], { date }: Now) =>
  splitByDay(todos, date)
    .today.filter(isOpen)
    .map((todo) => todo.task.title);
