import { LIMITS } from "#core/records/limits.ts";
import { toChange } from "#core/sync/outbox.ts";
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

/** The outbox is walked by id, so changes that the server holds back never block the others. */
export function readBatch(
  db: DeviceDatabase,
  afterId: string,
  limit: number = LIMITS.changesPerRequest,
): Promise<Batch> {
  return db.transaction("r", [db.records, db.textStates, db.outbox, db.cursor], async () => {
    const cursor = (await db.cursor.get(ONLY_ROW)) ?? null;
    const entries = await db.outbox.where("id").above(afterId).limit(limit).toArray();
    const records = await loadRecords(
      db,
      entries.map(({ id }) => id),
    );

    const batch: Batch = {
      cursor,
      changes: [],
      lastId: afterId,
      hasMore: entries.length === limit,
    };
    let size = 0;
    for (const entry of entries) {
      const record = records.get(entry.id);
      const change = record && toChange(record, entry);
      if (change) {
        size += JSON.stringify(record).length;
        if (size > BATCH_CHARACTERS && batch.changes.length > 0) return { ...batch, hasMore: true };
        batch.changes.push(change);
      }
      batch.lastId = entry.id;
    }
    return batch;
  });
}
