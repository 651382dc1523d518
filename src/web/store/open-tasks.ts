import type { RecordSummary } from "#core/records/record.ts";
import { whenSchema } from "#core/time/day.ts";
import { taskKind } from "#core/todos/task.ts";
import type { DeviceDatabase } from "./database.ts";

/** No index can find the tasks that lack a tick, so a table lists their ids. */
export interface OpenTask {
  id: string;
}

/** A tick that cannot be read is none, as on the screens. */
function isTicked({ fields: { done } }: RecordSummary): boolean {
  return Boolean(done?.value) && whenSchema.safeParse(done?.value).success;
}

export function openTasksAmong(records: RecordSummary[]): OpenTask[] {
  return records
    .filter((record) => record.kind === taskKind.name && !record.erased && !isTicked(record))
    .map(({ id }) => ({ id }));
}

/** Call it inside the transaction that stores these records. */
export async function trackOpenTasks(db: DeviceDatabase, records: RecordSummary[]): Promise<void> {
  const tasks = records.filter(({ kind }) => kind === taskKind.name);
  if (tasks.length === 0) return;
  const open = openTasksAmong(tasks);
  const openIds = new Set(open.map(({ id }) => id));
  const others = tasks.map(({ id }) => id).filter((id) => !openIds.has(id));
  await Promise.all([db.openTasks.bulkPut(open), db.openTasks.bulkDelete(others)]);
}
