import type { RecordSummary } from "#core/records/record.ts";
import type { DeviceDatabase } from "./database.ts";

export interface SetAside {
  record: RecordSummary;
  reasons: string[];
}

export interface Unsent {
  /** Records with anything that the server has not acknowledged, set-aside ones included. */
  count: number;
  setAside: SetAside[];
}

export async function readUnsent(db: DeviceDatabase): Promise<Unsent> {
  const entries = await db.outbox.toArray();
  const refused = entries.filter((entry) => Object.keys(entry.setAside).length > 0);
  const records = await db.records.bulkGet(refused.map(({ id }) => id));
  return {
    count: entries.length,
    setAside: refused.flatMap((entry, index) => {
      const record = records[index];
      return record ? [{ record, reasons: [...new Set(Object.values(entry.setAside))] }] : [];
    }),
  };
}
