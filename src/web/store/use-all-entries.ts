import { type Entry, entryKind } from "#core/journal/entry.ts";
import { keptReading } from "./kept-reading.ts";
import { pace } from "./pace.ts";
import { toLiveItems } from "./read.ts";

const SLICE = 1000;

/** Every entry outside the trash, in no order. One that has not changed stays the same object. */
export const useAllEntries = keptReading<Entry[]>({
  async all(db) {
    const records = await db.records.where("kind").equals(entryKind.name).toArray();
    const entries: Entry[] = [];
    const rest = pace();
    for (let start = 0; start < records.length; start += SLICE) {
      await rest();
      entries.push(...(await toLiveItems(db, entryKind, records.slice(start, start + SLICE))));
    }
    return entries;
  },

  async changed(db, last, ids) {
    const stored = await db.records.bulkGet(ids);
    const records = stored.flatMap((record) => (record?.kind === entryKind.name ? record : []));
    const changed = new Set(ids);
    const others = last.filter(({ id }) => !changed.has(id));
    if (records.length === 0 && others.length === last.length) return last;
    return others.concat(await toLiveItems(db, entryKind, records));
  },
});
