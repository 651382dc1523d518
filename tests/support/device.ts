import { IDBFactory, IDBKeyRange } from "fake-indexeddb";
import type { Edit } from "#core/records/edit.ts";
import type { RecordKey } from "#core/records/edits.ts";
import type { SyncRecord } from "#core/records/record.ts";
import { erase } from "#core/records/whole-edits.ts";
import { newClock } from "#web/store/clock.ts";
import { type Device, DeviceDatabase, ONLY_ROW } from "#web/store/database.ts";
import { loadRecords } from "#web/store/stored-records.ts";
import { type Send, type SyncResult, syncDevice } from "#web/store/sync/sync-device.ts";
import { withDescendants } from "#web/store/trash.ts";
import { write } from "#web/store/write.ts";

export class Crash extends Error {}

const MOST_REQUESTS_IN_A_RUN = 200;

/** The real device store, on an IndexedDB of its own in memory. */
export class TestDevice implements Device {
  readonly name: string;
  db: DeviceDatabase;
  /** How far this device's clock is from the true time, in milliseconds. */
  skew = 0;
  /** The device dies at the write to its disk that follows this many more. */
  writesUntilCrash = Number.POSITIVE_INFINITY;
  readonly disk = new IDBFactory();
  readonly #trueTime: () => number;
  readonly #send: Send;

  /** `name` is up to twelve letters, and breaks ties between stamps the same way in every run. */
  constructor(name: string, trueTime: () => number, send: Send) {
    this.name = name;
    this.#trueTime = trueTime;
    this.#send = send;
    this.db = this.#open();
    const clock = { ...newClock(), device: name.padStart(12, "0") };
    this.db.on("populate", () => this.db.clock.put(clock, ONLY_ROW));
  }

  readonly now = (): number => this.#trueTime() + this.skew;

  #open(): DeviceDatabase {
    return new DeviceDatabase(this.name, { indexedDB: this.disk, IDBKeyRange }).use({
      stack: "dbcore",
      create: (core) => ({
        table: (name) => ({
          ...core.table(name),
          mutate: (request) => {
            this.writesUntilCrash -= 1;
            if (this.writesUntilCrash < 0) throw new Crash("The device died");
            return core.table(name).mutate(request);
          },
        }),
      }),
    });
  }

  restart(): void {
    this.db.close();
    this.writesUntilCrash = Number.POSITIVE_INFINITY;
    this.db = this.#open();
  }

  /** Returns the edits that undo these. */
  write(...edits: Edit[]): Promise<Edit[]> {
    return write(this, edits);
  }

  /** As the trash screen does it. Returns what was erased. */
  async erase(record: RecordKey): Promise<RecordKey[]> {
    const family = await withDescendants(this.db, [record]);
    await this.write(...family.map(erase));
    return family;
  }

  sync(send: Send = this.#send): Promise<SyncResult> {
    let requests = 0;
    return syncDevice(this, (request) => {
      requests += 1;
      if (requests > MOST_REQUESTS_IN_A_RUN) throw new Error("The sync does not end");
      return send(request);
    });
  }

  async records(): Promise<Map<string, SyncRecord>> {
    return loadRecords(this.db, await this.db.records.toCollection().primaryKeys());
  }
}
