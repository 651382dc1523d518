import { Dexie, type DexieOptions, type Table } from "dexie";
import type { FileProblem } from "#core/attachments/protocol.ts";
import type { RecordSummary } from "#core/records/record.ts";
import type { OutboxEntry } from "#core/sync/outbox.ts";
import type { Cursor } from "#core/sync/protocol.ts";
import { taskKind } from "#core/todos/task.ts";
import type { DeviceClock } from "./clock.ts";
import { type OpenTask, openTasksAmong } from "./open-tasks.ts";

/** Kept apart from the records, so that lists never load it. */
export interface TextStates {
  id: string;
  states: Record<string, string>;
}

/** An attachment's bytes, under its record's id. */
export interface StoredFile {
  id: string;
  blob: Blob;
}

/** A file that the server may lack. */
export interface Upload {
  id: string;
  /** New each time that the file is queued, so that an older answer cannot take it off the queue. */
  turn: string;
  /** How many bytes the server had when it last answered. */
  sent: number;
  /** Why the server will never take it. */
  refused?: FileProblem;
}

/** The last ring of a reminder on this device, by which a push and a tab never both ring. */
export interface LastRing {
  id: string;
  rank: number;
  at: number;
}

/** The key in a table that holds one row. */
export const ONLY_ROW = "only";

export const INDEXES = {
  kindAndDate: "[kind+fields.when.value.date]",
  trashedAt: "fields.trashedAt.value",
  parentId: "fields.parentId.value",
} as const;

/** These find the events that can show in a range although they start before it. */
export const EVENT_INDEXES = {
  rules: "[kind+fields.repeat.value.rules]",
  slot: "[kind+fields.slot.value]",
  days: "[kind+fields.when.value.days]",
} as const;

/** These let years of finished tasks and workouts stay unread. */
export const PLAN_INDEXES = {
  done: "[kind+fields.done.value.date]",
  deadline: "[kind+fields.deadline.value]",
  project: "[kind+fields.projectId.value]",
  everRepeated: "[kind+fields.repeat.stamp]",
  schedule: "fields.scheduleId.value",
} as const;

const recordsWith = (...indexes: Record<string, string>[]) =>
  ["id", "kind", ...indexes.flatMap(Object.values)].join();

export function databaseName(accountId: string): string {
  return `dagbok-${accountId}`;
}

/** One account's copy on this device. */
export class DeviceDatabase extends Dexie {
  declare records: Table<RecordSummary, string>;
  declare textStates: Table<TextStates, string>;
  declare outbox: Table<OutboxEntry, string>;
  declare cursor: Table<Cursor, string>;
  declare clock: Table<DeviceClock, string>;
  declare files: Table<StoredFile, string>;
  declare uploads: Table<Upload, string>;
  declare openTasks: Table<OpenTask, string>;
  declare rung: Table<LastRing, string>;

  constructor(accountId: string, options?: DexieOptions) {
    // By default Chromium reports a write as done before it is on the disk.
    super(databaseName(accountId), { chromeTransactionDurability: "strict", ...options });
    this.version(1).stores({
      records: recordsWith(INDEXES),
      textStates: "id",
      outbox: "id",
      cursor: "",
      clock: "",
    });
    this.version(2).stores({ files: "id", uploads: "id" });
    this.version(3).stores({ records: recordsWith(INDEXES, EVENT_INDEXES) });
    this.version(4).stores({ rung: "id,at" });
    this.version(5)
      .stores({ records: recordsWith(INDEXES, EVENT_INDEXES, PLAN_INDEXES), openTasks: "id" })
      .upgrade(async (transaction) => {
        const tasks = await transaction.table("records").where({ kind: taskKind.name }).toArray();
        await transaction.table("openTasks").bulkPut(openTasksAmong(tasks));
      });
  }
}

export interface Device {
  db: DeviceDatabase;
  /** The device's own time, which may be wrong. */
  now: () => number;
}
