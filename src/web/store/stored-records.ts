import { mapValues } from "#core/records/objects.ts";
import type { SyncRecord } from "#core/records/record.ts";
import type { OutboxEntry } from "#core/sync/outbox.ts";
import type { DeviceDatabase } from "./database.ts";
import { dropErasedFiles } from "./files/stored-files.ts";

/** Whole records by id, with their texts' merge state. Call it inside a transaction. */
export async function loadRecords(
  db: DeviceDatabase,
  ids: string[],
): Promise<Map<string, SyncRecord>> {
  const [summaries, textStates] = await Promise.all([
    db.records.bulkGet(ids),
    db.textStates.bulkGet(ids),
  ]);

  const records = new Map<string, SyncRecord>();
  summaries.forEach((summary, index) => {
    if (!summary) return;
    const texts = mapValues(textStates[index]?.states ?? {}, (state, name) => ({
      state,
      plain: summary.texts[name]?.plain ?? "",
    }));
    records.set(summary.id, { ...summary, texts });
  });
  return records;
}

export async function loadEntries(
  db: DeviceDatabase,
  ids: string[],
): Promise<Map<string, OutboxEntry>> {
  const entries = await db.outbox.bulkGet(ids);
  return new Map(entries.flatMap((entry) => (entry ? [[entry.id, entry]] : [])));
}

/** Only the write path and sync may call this: it leaves the outbox to them. */
export async function saveRecords(db: DeviceDatabase, records: SyncRecord[]): Promise<void> {
  const hasTexts = (record: SyncRecord) => Object.keys(record.texts).length > 0;
  await Promise.all([
    db.records.bulkPut(
      records.map((record) => ({
        ...record,
        texts: mapValues(record.texts, ({ plain }) => ({ plain })),
      })),
    ),
    db.textStates.bulkPut(
      records
        .filter(hasTexts)
        .map(({ id, texts }) => ({ id, states: mapValues(texts, (text) => text.state) })),
    ),
    db.textStates.bulkDelete(records.filter((record) => !hasTexts(record)).map(({ id }) => id)),
    dropErasedFiles(db, records),
  ]);
}
