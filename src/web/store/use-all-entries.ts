import { type Entry, entryKind } from "#core/journal/entry.ts";
import { keptReading } from "./kept-reading.ts";
import { readItems, toLiveItems } from "./read.ts";

/** Every entry outside the trash, in no order. One that has not changed stays the same object. */
export const useAllEntries = keptReading<Entry[]>({
  all: (db) => readItems(db, entryKind),

  async changed(db, last, ids) {
    const stored = await db.records.bulkGet(ids);
    const records = stored.flatMap((record) => (record?.kind === entryKind.name ? record : []));
    const changed = new Set(ids);
    const others = last.filter(({ id }) => !changed.has(id));
    if (records.length === 0 && others.length === last.length) return last;
    return others.concat(await toLiveItems(db, entryKind, records));
  },
});
