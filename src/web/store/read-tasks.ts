import type { RecordSummary } from "#core/records/record.ts";
import type { DayRange } from "#core/time/calendar.ts";
import { addDays, type Day } from "#core/time/day.ts";
import { listKind } from "#core/todos/list.ts";
import { type Task, taskKind } from "#core/todos/task.ts";
import { type DeviceDatabase, INDEXES, TASK_INDEXES } from "./database.ts";
import { toLiveItems } from "./read.ts";

/** How long a ticked task stays at hand. */
const AT_HAND_DAYS = 14;

function tasksBy(db: DeviceDatabase, index: string, from = "", to = "~") {
  return db.records.where(index).between([taskKind.name, from], [taskKind.name, to], true, true);
}

async function readByIds(db: DeviceDatabase, ids: string[]): Promise<RecordSummary[]> {
  return (await db.records.bulkGet(ids)).filter((record) => record !== undefined);
}

/**
 * A task is put away when it was ticked long ago, counts towards no list or project, and has never
 * repeated. Years bring thousands, so only their ids are read. The last one ticked comes last.
 */
async function findPutAway(db: DeviceDatabase, today: Day): Promise<Set<string>> {
  const lists = await db.records.where("kind").equals(listKind.name).primaryKeys();
  const [old, ...others] = await Promise.all([
    tasksBy(db, TASK_INDEXES.done, "", addDays(today, -AT_HAND_DAYS - 1)).primaryKeys(),
    tasksBy(db, TASK_INDEXES.project).primaryKeys(),
    tasksBy(db, TASK_INDEXES.everRepeated).primaryKeys(),
    ...lists.map((id) => db.records.where(INDEXES.parentId).equals(id).primaryKeys()),
  ]);
  const putAway = new Set(old);
  for (const id of others.flat()) putAway.delete(id);
  return putAway;
}

/** Every task that is not put away, trashed ones too. Call it inside a transaction. */
export async function readRecordsAtHand(db: DeviceDatabase, today: Day): Promise<RecordSummary[]> {
  const [all, putAway] = await Promise.all([
    db.records.where("kind").equals(taskKind.name).primaryKeys(),
    findPutAway(db, today),
  ]);
  return readByIds(
    db,
    all.filter((id) => !putAway.has(id)),
  );
}

export function readTasksAtHand(db: DeviceDatabase, today: Day): Promise<Task[]> {
  return db.transaction("r", db.records, async () =>
    toLiveItems(db, taskKind, await readRecordsAtHand(db, today)),
  );
}

/** How many tasks are put away, and the last `count` of them. */
export function readPutAway(db: DeviceDatabase, today: Day, count: number) {
  return db.transaction("r", db.records, async () => {
    const [ids, trashed] = await Promise.all([
      findPutAway(db, today),
      db.records.orderBy(INDEXES.trashedAt).primaryKeys(),
    ]);
    for (const id of trashed) ids.delete(id);
    const latest = await readByIds(db, [...ids].reverse().slice(0, count));
    return { total: ids.size, tasks: await toLiveItems(db, taskKind, latest) };
  });
}

export async function readEverRepeated(db: DeviceDatabase): Promise<Task[]> {
  return toLiveItems(db, taskKind, await tasksBy(db, TASK_INDEXES.everRepeated).toArray());
}

export async function readTasksDone(db: DeviceDatabase, { from, to }: DayRange): Promise<Task[]> {
  return toLiveItems(db, taskKind, await tasksBy(db, TASK_INDEXES.done, from, to).toArray());
}

/** Planned or due in these days. One that is both comes twice. */
export async function readTasksDated(db: DeviceDatabase, { from, to }: DayRange): Promise<Task[]> {
  const found = await Promise.all(
    [INDEXES.kindAndDate, TASK_INDEXES.deadline].map((index) =>
      tasksBy(db, index, from, to).toArray(),
    ),
  );
  return toLiveItems(db, taskKind, found.flat());
}
