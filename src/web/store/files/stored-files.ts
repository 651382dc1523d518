import { v7 } from "uuid";
import { isAttachment } from "#core/attachments/attachment.ts";
import type { SyncRecord } from "#core/records/record.ts";
import type { DeviceDatabase, StoredFile } from "#web/store/database.ts";

function queueUploads(db: DeviceDatabase, ids: string[]) {
  return db.uploads.bulkPut(ids.map((id) => ({ id, turn: v7(), sent: 0 })));
}

/** Call it inside the transaction that writes their records. */
export async function addFiles(db: DeviceDatabase, files: StoredFile[]): Promise<void> {
  if (files.length === 0) return;
  await db.files.bulkPut(files);
  await queueUploads(
    db,
    files.map(({ id }) => id),
  );
}

/** Call it inside the transaction that stores these records. */
export async function dropErasedFiles(db: DeviceDatabase, records: SyncRecord[]): Promise<void> {
  const ids = records.filter((record) => record.erased && isAttachment(record)).map(({ id }) => id);
  if (ids.length > 0) await Promise.all([db.files.bulkDelete(ids), db.uploads.bulkDelete(ids)]);
}

/**
 * An attachment that the server sends may have been erased and revived since this device last saw
 * it, or have come back after a restore. Its file is offered again, which costs one small request.
 */
export async function offerFilesAgain(db: DeviceDatabase, received: SyncRecord[]): Promise<void> {
  const ids = received.filter(isAttachment).map(({ id }) => id);
  if (ids.length > 0) await queueUploads(db, await db.files.where("id").anyOf(ids).primaryKeys());
}

/** Keeps a fetched file for offline use, unless its record was erased while it was on its way. */
export function keepFile(db: DeviceDatabase, file: StoredFile): Promise<void> {
  return db.transaction("rw", [db.records, db.files], async () => {
    const record = await db.records.get(file.id);
    if (record && !record.erased) await db.files.put(file);
  });
}
