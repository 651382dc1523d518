import type { StoredRecords } from "#core/imports/plan-import.ts";
import { type DeviceDatabase, INDEXES } from "#web/store/database.ts";
import { readWhole } from "#web/store/stored-records.ts";

export function recordsOnDevice(db: DeviceDatabase): StoredRecords {
  let present: Set<string> | undefined;
  return {
    // Most rows are new, and one request for all ids is quicker than one for each row.
    async load(ids) {
      present ??= new Set(await db.records.toCollection().primaryKeys());
      const stored = ids.filter((id) => present?.has(id));
      return readWhole(db, stored);
    },

    fileIds: () => db.files.toCollection().primaryKeys(),

    // The whole index in two requests is far quicker than a cursor that seeks each parent.
    childrenOf: (parentIds) =>
      db.transaction("r", db.records, async () => {
        const byParent = () => db.records.orderBy(INDEXES.parentId);
        const [parents, ids] = await Promise.all([byParent().keys(), byParent().primaryKeys()]);
        return ids.filter((_, index) => parentIds.has(String(parents[index])));
      }),
  };
}
