import { type Outline, type Outlines, outlineOf } from "#core/records/outline.ts";
import { sizeOf } from "#core/sync/decide-change.ts";
import type { DeviceDatabase } from "#web/store/database.ts";
import { readWhole } from "#web/store/stored-records.ts";

const PAGE = 250;

/** Reads the account a page at a time, and lets others write in between. */
export async function readOutlines(
  db: DeviceDatabase,
  onProgress: (share: number) => unknown,
): Promise<Outlines> {
  const ids = await db.records.toCollection().primaryKeys();
  const outlines = new Map<string, Outline>();
  for (let start = 0; start < ids.length; start += PAGE) {
    await onProgress(start / ids.length);
    for (const record of (await readWhole(db, ids.slice(start, start + PAGE))).values()) {
      outlines.set(record.id, outlineOf(record, sizeOf(record)));
    }
  }
  return outlines;
}
