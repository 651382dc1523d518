import type { FileProblem } from "#core/attachments/protocol.ts";
import { parentIdOf, type RecordSummary } from "#core/records/record.ts";
import type { OutboxEntry } from "#core/sync/outbox.ts";
import { isMereVisit } from "#core/your-day/day-plan.ts";
import type { DeviceDatabase } from "./database.ts";

export interface SetAside {
  record: RecordSummary;
  reasons: string[];
}

export interface UnsentFile {
  record: RecordSummary;
  parent: RecordSummary | undefined;
  /** Why the server will never take it. */
  refused: FileProblem | undefined;
}

export interface Unsent {
  /** Records with anything that the server has not acknowledged, set-aside ones included. */
  count: number;
  /** Refused ones first. */
  files: UnsentFile[];
  setAside: SetAside[];
}

/**
 * An attachment counts once, until both its record and its file are sent. That the app was opened
 * is no change of the member's.
 */
async function countAmong(db: DeviceDatabase, entries: OutboxEntry[]): Promise<number> {
  const dated = entries.filter(({ names }) => names.join() === "when");
  const records = await db.records.bulkGet(dated.map(({ id }) => id));
  const visits = records.filter((record) => record && isMereVisit(record));
  const uploads = await db.uploads.toCollection().primaryKeys();
  return new Set([...entries.map(({ id }) => id), ...uploads]).size - visits.length;
}

export async function countUnsent(db: DeviceDatabase): Promise<number> {
  return countAmong(db, await db.outbox.toArray());
}

async function readUnsentFiles(db: DeviceDatabase): Promise<UnsentFile[]> {
  const uploads = await db.uploads.toArray();
  const records = await db.records.bulkGet(uploads.map(({ id }) => id));
  const parents = await db.records.bulkGet(records.map((one) => (one && parentIdOf(one)) ?? ""));
  return uploads
    .flatMap(({ refused }, index) => {
      const record = records[index];
      return record ? [{ record, parent: parents[index], refused }] : [];
    })
    .sort((first, second) => Number(!first.refused) - Number(!second.refused));
}

export async function readUnsent(db: DeviceDatabase): Promise<Unsent> {
  const entries = await db.outbox.toArray();
  const refused = entries.filter((entry) => Object.keys(entry.setAside).length > 0);
  const records = await db.records.bulkGet(refused.map(({ id }) => id));
  return {
    count: await countAmong(db, entries),
    files: await readUnsentFiles(db),
    setAside: refused.flatMap((entry, index) => {
      const record = records[index];
      return record ? [{ record, reasons: [...new Set(Object.values(entry.setAside))] }] : [];
    }),
  };
}
