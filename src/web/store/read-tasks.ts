import type { RecordSummary } from "#core/records/record.ts";
import type { DayRange } from "#core/time/calendar.ts";
import { addDays, type Day } from "#core/time/day.ts";
import { listKind } from "#core/todos/list.ts";
import { type Task, taskKind } from "#core/todos/task.ts";
import { type DeviceDatabase, INDEXES, PLAN_INDEXES } from "./database.ts";
import { openTasksAmong } from "./open-tasks.ts";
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
 * A task is at hand unless it was ticked long ago, counts towards no list or project, and has never
 * repeated. The others are put away, and years bring thousands of them.
 */
async function findAtHand(db: DeviceDatabase, today: Day): Promise<Set<string>> {
  const lists = await db.records.where("kind").equals(listKind.name).primaryKeys();
  const found = await Promise.all([
    db.openTasks.toCollection().primaryKeys(),
    tasksBy(db, PLAN_INDEXES.done, addDays(today, -AT_HAND_DAYS)).primaryKeys(),
    tasksBy(db, PLAN_INDEXES.project).primaryKeys(),
    tasksBy(db, PLAN_INDEXES.everRepeated).primaryKeys(),
    ...lists.map((id) => db.records.where(INDEXES.parentId).equals(id).primaryKeys()),
  ]);
  return new Set(found.flat());
}

/** In the order of their ids, trashed ones too. Call it inside a transaction. */
export async function readRecordsAtHand(db: DeviceDatabase, today: Day): Promise<RecordSummary[]> {
  const records = await readByIds(db, [...(await findAtHand(db, today))].sort());
  return records.filter(({ kind }) => kind === taskKind.name);
}

export function readTasksAtHand(db: DeviceDatabase, today: Day): Promise<Task[]> {
  return db.transaction("r", [db.records, db.openTasks], async () =>
    toLiveItems(db, taskKind, await readRecordsAtHand(db, today)),
  );
}

/** How many tasks are put away, and the last `count` of them. */
export function readPutAway(db: DeviceDatabase, today: Day, count: number) {
  return db.transaction("r", [db.records, db.openTasks], async () => {
    const [atHand, trashed, ticked] = await Promise.all([
      findAtHand(db, today),
      db.records.orderBy(INDEXES.trashedAt).primaryKeys(),
      tasksBy(db, PLAN_INDEXES.done).primaryKeys(),
    ]);
    const others = new Set([...atHand, ...trashed]);
    const ids = ticked.filter((id) => !others.has(id));
    const latest = await readByIds(db, ids.slice(-count).reverse());
    return { total: ids.length, tasks: await toLiveItems(db, taskKind, latest) };
  });
}

export async function readEverRepeated(db: DeviceDatabase): Promise<Task[]> {
  return toLiveItems(db, taskKind, await tasksBy(db, PLAN_INDEXES.everRepeated).toArray());
}

export async function readTasksDone(db: DeviceDatabase, { from, to }: DayRange): Promise<Task[]> {
  return toLiveItems(db, taskKind, await tasksBy(db, PLAN_INDEXES.done, from, to).toArray());
}

/** Planned or due in these days. One that is both comes twice. */
export async function readTasksDated(db: DeviceDatabase, { from, to }: DayRange): Promise<Task[]> {
  const found = await Promise.all(
    [INDEXES.kindAndDate, PLAN_INDEXES.deadline].map((index) =>
      tasksBy(db, index, from, to).toArray(),
    ),
  );
  return toLiveItems(db, taskKind, found.flat());
}

/** An older version, which a service worker may go on serving, writes tasks without listing them. */
export async function mendOpenTasks(db: DeviceDatabase): Promise<void> {
  const all = await db.records.where("kind").equals(taskKind.name).primaryKeys();
  const known = new Set([
    ...(await tasksBy(db, PLAN_INDEXES.done).primaryKeys()),
    ...(await db.openTasks.toCollection().primaryKeys()),
  ]);
  const unlisted = await readByIds(
    db,
    all.filter((id) => !known.has(id)),
  );
  // One that has been ticked meanwhile is only read for nothing.
  const open = openTasksAmong(unlisted);
  if (open.length > 0) await db.openTasks.bulkPut(open);
}
