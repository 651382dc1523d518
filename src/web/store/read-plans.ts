import { type Blocker, blockerKind, type Project, projectKind } from "#core/projects/project.ts";
import { addDays, type Day } from "#core/time/day.ts";
import { listKind, type TodoList } from "#core/todos/list.ts";
import { type Step, stepKind, type Task } from "#core/todos/task.ts";
import { type Tick, tickKind, toTicks } from "#core/todos/tick.ts";
import type { DeviceDatabase } from "./database.ts";
import { readChildren, readItems, readItemsFrom } from "./read.ts";
import { readTasksAtHand } from "./read-tasks.ts";

const RECENT_DAYS = 14;

export interface StoredPlans {
  /** Without those that are put away. */
  tasks: { task: Task; ticks: Tick[] }[];
  steps: Step[];
  lists: TodoList[];
  projects: Project[];
  blockers: Blocker[];
}

export async function readTicks(db: DeviceDatabase, taskId: string): Promise<Tick[]> {
  return toTicks(await readChildren(db, tickKind, taskId));
}

/** Years of daily ticks are not read where the last two weeks' say where a series stands. */
async function withTicks(db: DeviceDatabase, tasks: Task[], today: Day) {
  const recent = await readItemsFrom(db, tickKind, addDays(today, -RECENT_DAYS));
  const found = [];
  for (const task of tasks) {
    const { id, repeat } = task;
    const ticks = repeat ? toTicks(recent.filter(({ parentId }) => parentId === id)) : [];
    const areEnough =
      !repeat ||
      repeat.essential ||
      (!repeat.afterFinish && ticks.some(({ date }) => date <= today));
    found.push({ task, ticks: areEnough ? ticks : await readTicks(db, id) });
  }
  return found;
}

/** In one transaction, so that a task is never shown without its ticks. */
export function readPlans(db: DeviceDatabase, today: Day): Promise<StoredPlans> {
  return db.transaction("r", [db.records, db.openTasks], async () => {
    const [tasks, steps, lists, projects, blockers] = await Promise.all([
      readTasksAtHand(db, today),
      readItems(db, stepKind),
      readItems(db, listKind),
      readItems(db, projectKind),
      readItems(db, blockerKind),
    ]);
    return { tasks: await withTicks(db, tasks, today), steps, lists, projects, blockers };
  });
}
