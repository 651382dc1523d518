import { isServerKind } from "#core/records/record.ts";
import { type DeviceDatabase, ONLY_ROW } from "#web/store/database.ts";
import { loadEntries } from "#web/store/stored-records.ts";

/**
 * For when the server has lost writes: every record and tombstone goes into the outbox whole,
 * with its stamps, and reading starts over.
 */
export function offerEverything(db: DeviceDatabase): Promise<void> {
  return db.transaction("rw", db.tables, async () => {
    const ownIds: string[] = [];
    const serverIds: string[] = [];
    await db.records.orderBy("kind").eachKey((kind, { primaryKey }) => {
      (isServerKind(String(kind)) ? serverIds : ownIds).push(primaryKey);
    });

    const entries = await loadEntries(db, ownIds);
    await db.outbox.bulkPut(
      ownIds.map((id) => ({ id, names: [], setAside: {}, ...entries.get(id), whole: true })),
    );
    // The server makes these again, and would refuse them from a device.
    await db.records.bulkDelete(serverIds);
    await db.textStates.bulkDelete(serverIds);
    await db.cursor.delete(ONLY_ROW);
  });
}
