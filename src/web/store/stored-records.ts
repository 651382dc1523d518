import { mapValues } from "#core/records/objects.ts";
import type { RecordSummary, SyncRecord } from "#core/records/record.ts";
import type { OutboxEntry } from "#core/sync/outbox.ts";
import type { DeviceDatabase } from "./database.ts";
import { dropErasedFiles } from "./files/stored-files.ts";
import { trackOpenTasks } from "./open-tasks.ts";

const hasTexts = (record: RecordSummary) => Object.keys(record.texts).length > 0;

const MANY_IDS = 100;

/** An import writes new ids in order. One look at their range then spares a request for each. */
async function withoutAbsent(db: DeviceDatabase, ids: string[]): Promise<string[]> {
  const [first, last] = [ids[0], ids.at(-1)];
  const isOrdered = ids.every((id, index) => index === 0 || id > (ids[index - 1] ?? id));
  if (!isOrdered) return ids;
  const limit = 4 * ids.length;
  const present = await db.records
    .where("id")
    .between(first, last, true, true)
    .limit(limit)
    .primaryKeys();
  const found = new Set(present);
  return present.length < limit ? ids.filter((id) => found.has(id)) : ids;
}

/** Whole records by id, with their texts' merge state. Call it inside a transaction. */
export async function loadRecords(
  db: DeviceDatabase,
  ids: string[],
): Promise<Map<string, SyncRecord>> {
  const stored = await db.records.bulkGet(
    ids.length < MANY_IDS ? ids : await withoutAbsent(db, ids),
  );
  const summaries = stored.filter((summary) => summary !== undefined);
  // Each key is a request of its own, which adds up in an import.
  const withTexts = summaries.filter(hasTexts).map(({ id }) => id);
  const found = withTexts.length > 0 ? await db.textStates.bulkGet(withTexts) : [];
  const textStates = new Map(found.map((row) => [row?.id, row?.states]));

  const records = new Map<string, SyncRecord>();
  for (const summary of summaries) {
    const texts = mapValues(textStates.get(summary.id) ?? {}, (state, name) => ({
      state,
      plain: summary.texts[name]?.plain ?? "",
    }));
    records.set(summary.id, { ...summary, texts });
  }
  return records;
}

/** The same, in a transaction of its own. */
export function readWhole(db: DeviceDatabase, ids: string[]): Promise<Map<string, SyncRecord>> {
  return db.transaction("r", [db.records, db.textStates], async () => loadRecords(db, ids));
}

export async function loadEntries(
  db: DeviceDatabase,
  ids: string[],
): Promise<Map<string, OutboxEntry>> {
  const entries = await db.outbox.bulkGet(ids);
  return new Map(entries.flatMap((entry) => (entry ? [[entry.id, entry]] : [])));
}

/** Only the write path and sync may call this: it leaves the outbox to them. */
export async function saveRecords(
  db: DeviceDatabase,
  records: SyncRecord[],
  mayHaveHadTexts: (id: string) => boolean = () => true,
): Promise<void> {
  const withoutTexts = records.filter((record) => !hasTexts(record)).map(({ id }) => id);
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
    db.textStates.bulkDelete(withoutTexts.filter(mayHaveHadTexts)),
    dropErasedFiles(db, records),
    trackOpenTasks(db, records),
  ]);
}
