import { dequal } from "dequal/lite";
import type { Edit } from "#core/records/edit.ts";
import { put } from "#core/records/edits.ts";
import type { Day } from "#core/time/day.ts";
import { type Placing, type TaskValues, taskKind } from "#core/todos/task.ts";
import { setWhen } from "#core/todos/task-edits.ts";
import type { Todo } from "#core/todos/todo.ts";

/** The field in which a task remembers the move. Each has its own, since one can follow the other. */
export type MoveField = "lowEnergyMove" | "freshStartMove";

function placingOf(values: { [Name in keyof Placing]?: Placing[Name] | null }): Placing {
  const { when, notBefore, reminderTimes } = values;
  return {
    ...(when && { when }),
    ...(notBefore && { notBefore }),
    ...(reminderTimes && { reminderTimes }),
  };
}

function changesFor(task: TaskValues, date: Day | undefined) {
  if (task.repeat) return { notBefore: date };
  return setWhen(task, date ? { ...task.when, date } : null);
}

/**
 * Moves a task to a day, or takes its day off. The task itself notes where it was, so the way back
 * outlasts a reload, reaches every device, and merges with whatever another device has moved.
 */
export function moveAndNote(field: MoveField, on: Day, id: string, date: Day | undefined): Edit {
  return put(taskKind, id, (task) => {
    if (task.done || task.repeat?.essential) return {};
    const changes = changesFor(task, date);
    const move = { on, from: placingOf(task), to: placingOf({ ...task, ...changes }) };
    return { ...changes, [field]: move };
  });
}

function liesAsMoved(task: TaskValues, field: MoveField): boolean {
  const to = task[field]?.to;
  return to !== undefined && dequal([task.when, task.notBefore], [to.when, to.notBefore]);
}

/** Those that were moved on this day, and that an undo would bring back. */
export function movedOn(field: MoveField, day: Day, todos: readonly Todo[]): Todo[] {
  return todos.filter(({ task }) => task[field]?.on === day && liesAsMoved(task, field));
}

/** A task that has been given another day or time since then stays there. */
export function moveBack(field: MoveField, day: Day, todos: readonly Todo[]): Edit[] {
  return todos
    .filter(({ task }) => task[field]?.on === day)
    .map(({ id }) =>
      put(taskKind, id, (task) => {
        const move = task[field];
        if (!move || !liesAsMoved(task, field)) return { [field]: null };
        const { when = null, notBefore = null, reminderTimes = null } = move.from;
        const hasSameLeads = dequal(task.reminderTimes, move.to.reminderTimes);
        return { when, notBefore, ...(hasSameLeads && { reminderTimes }), [field]: null };
      }),
    );
}
