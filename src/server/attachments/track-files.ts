import { isAttachment } from "#core/attachments/attachment.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { RecordRow } from "#server/sync/tables.ts";
import { files } from "./tables.ts";

/**
 * Called with every record that is written. After a restore the file store holds files that the
 * database has not heard of, and a device may bring back no more than their tombstones.
 */
export async function trackFiles(transaction: Db, written: RecordRow[]): Promise<void> {
  const keys = written.filter(isAttachment).map(({ userId, id }) => ({ userId, id }));
  if (keys.length > 0) await transaction.insert(files).values(keys).onConflictDoNothing();
}
