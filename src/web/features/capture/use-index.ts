import type { RecordSummary } from "#core/records/record.ts";
import { RecordIndex } from "#core/search/record-index.ts";
import { keptReading } from "#web/store/kept-reading.ts";
import { pace } from "#web/store/pace.ts";

const PAGE = 1000;

function settled(index: RecordIndex) {
  index.settle(Date.now());
  return { index };
}

/** Undefined while it is first read. It is a new object whenever the records have changed. */
export const useIndex = keptReading({
  async all(db) {
    const [index, rest] = [new RecordIndex(), pace()];
    for (let after: string | undefined = ""; after !== undefined; ) {
      const page: RecordSummary[] = await db.records.where("id").above(after).limit(PAGE).toArray();
      for (const record of page) index.put(record);
      after = page.at(PAGE - 1)?.id;
      await rest();
    }
    return settled(index);
  },

  async changed(db, { index }, ids) {
    for (const id of ids) index.remove(id);
    for (const record of await db.records.bulkGet(ids)) if (record) index.put(record);
    return settled(index);
  },

  // Adding does not depend on it.
  fallback: { index: new RecordIndex() },
});
