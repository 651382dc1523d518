import { LIMITS } from "#core/records/limits.ts";
import type { RecordSummary } from "#core/records/record.ts";
import { type OutboxEntry, toChange } from "#core/sync/outbox.ts";
import type { Change, Cursor } from "#core/sync/protocol.ts";
import { type DeviceDatabase, ONLY_ROW } from "#web/store/database.ts";
import { loadRecords } from "#web/store/stored-records.ts";

/** Counts whole records, because the server answers each change with its record. */
const BATCH_CHARACTERS = 2 * 1024 * 1024;

export interface Batch {
  cursor: Cursor | null;
  changes: Change[];
  /** The last outbox entry that was looked at. The next batch starts after it. */
  lastId: string;
  hasMore: boolean;
}

/**
 * The server takes a child's tombstone only with or after its parent's. So each entry is grouped
 * with those of its erased ancestors that are unsent and in no earlier group.
 */
async function groupWithErasedParents(db: DeviceDatabase, entries: OutboxEntry[]) {
  const seen = new Set<string>();
  const groups: { id: string; members: OutboxEntry[] }[] = [];
  for (const entry of entries) {
    const members: OutboxEntry[] = [];
    let next: OutboxEntry | undefined = entry;
    while (next && !seen.has(next.id)) {
      seen.add(next.id);
      members.push(next);
      const parentId: string | undefined = next.erasedFrom;
      const parent: RecordSummary | undefined = parentId
        ? await db.records.get(parentId)
        : undefined;
      next = parent?.erased ? await db.outbox.get(parent.id) : undefined;
    }
    groups.push({ id: entry.id, members });
  }
  return groups;
}

/** The outbox is walked by id, so changes that the server holds back never block the others. */
export function readBatch(
  db: DeviceDatabase,
  afterId: string,
  limit: number = LIMITS.changesPerRequest,
): Promise<Batch> {
  return db.transaction("r", [db.records, db.textStates, db.outbox, db.cursor], async () => {
    const cursor = (await db.cursor.get(ONLY_ROW)) ?? null;
    const entries = await db.outbox.where("id").above(afterId).limit(limit).toArray();
    const groups = await groupWithErasedParents(db, entries);
    const records = await loadRecords(
      db,
      groups.flatMap(({ members }) => members.map(({ id }) => id)),
    );

    const batch: Batch = {
      cursor,
      changes: [],
      lastId: afterId,
      hasMore: entries.length === limit,
    };
    let size = 0;
    for (const { id, members } of groups) {
      const changes = members.flatMap((entry) => {
        const record = records.get(entry.id);
        return (record && toChange(record, entry)) ?? [];
      });
      for (const change of changes) size += JSON.stringify(records.get(change.id)).length;
      const isFull = size > BATCH_CHARACTERS || batch.changes.length + changes.length > limit;
      if (isFull && changes.length > 0 && batch.changes.length > 0) {
        return { ...batch, hasMore: true };
      }
      batch.changes.push(...changes);
      batch.lastId = id;
    }
    return batch;
  });
}
