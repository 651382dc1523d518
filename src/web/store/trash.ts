import { markKind } from "#core/calendar/feed.ts";
import type { RecordKey } from "#core/records/edits.ts";
import { isServerKind } from "#core/records/record.ts";
import { tickKind } from "#core/todos/tick.ts";
import { type DeviceDatabase, INDEXES } from "./database.ts";
import { type Placed, place } from "./read.ts";

/** A tick or a mark means nothing by itself, and what the server writes cannot be restored. */
function belongsInTrash(kind: string): boolean {
  return kind !== tickKind.name && kind !== markKind.name && !isServerKind(kind);
}

async function findTrash(db: DeviceDatabase): Promise<Placed[]> {
  // Reversed here, since the database reads backwards one record at a time.
  const marked = (await db.records.orderBy(INDEXES.trashedAt).toArray()).reverse();

  const parentIds = await db.records.orderBy(INDEXES.parentId).keys();
  const parents = await db.records.bulkGet([...new Set(parentIds.map(String))]);
  const erasedIds = parents.flatMap((parent) => (parent?.erased ? parent.id : []));
  const orphans = await db.records.where(INDEXES.parentId).anyOf(erasedIds).toArray();

  const unique = new Map([...marked, ...orphans].map((record) => [record.id, record]));
  const placed = await place(db, [...unique.values()]);
  return placed
    .filter(({ placement }) => placement === "trashed" || placement === "orphan")
    .filter(({ record }) => belongsInTrash(record.kind));
}

/** What was trashed, and the children of what was erased. A long sync cannot come between its steps. */
export function readTrash(db: DeviceDatabase): Promise<Placed[]> {
  return db.transaction("r", db.records, async () => findTrash(db));
}

/** Erasing takes the children that this device knows. One that it has not seen becomes an orphan. */
export async function withDescendants(
  db: DeviceDatabase,
  records: RecordKey[],
): Promise<RecordKey[]> {
  const found = new Map(records.map(({ id, kind }) => [id, { id, kind }]));
  let parentIds = [...found.keys()];
  while (parentIds.length > 0) {
    const children = await db.records.where(INDEXES.parentId).anyOf(parentIds).toArray();
    const added = children.filter(({ id }) => !found.has(id));
    for (const { id, kind } of added) found.set(id, { id, kind });
    parentIds = added.map(({ id }) => id);
  }
  return [...found.values()];
}
