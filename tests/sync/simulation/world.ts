import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import type { SyncRecord } from "#core/records/record.ts";
import { type SyncRequest, syncRequestSchema, syncResponseSchema } from "#core/sync/protocol.ts";
import { users } from "#server/accounts/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { syncAccount } from "#server/sync/sync-account.ts";
import { records, toRecord } from "#server/sync/tables.ts";
import { TestClock } from "#tests/support/clock.ts";
import { TestDevice } from "#tests/support/device.ts";
import type { Send } from "#web/store/sync/sync-device.ts";
import { type Author, RecordModel } from "./model.ts";
import { Random } from "./random.ts";
import { type AnyKind, NEWER_KINDS, OLDER_KINDS } from "./versions.ts";

export interface Actor extends Author {
  device: TestDevice;
  kinds: AnyKind[];
  isOnline: boolean;
}

const overTheWire = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** One member's devices, the server, and the model of what they should come to. */
export class World {
  readonly db: Db;
  readonly userId = randomUUID();
  readonly random: Random;
  readonly clock = new TestClock(Date.parse("2026-03-05T12:00:00Z"));
  readonly actors: Actor[];
  readonly models = new Map<string, RecordModel>();
  /** What has happened, for reading when a seed fails. */
  readonly story: string[] = [];
  readonly backups: (() => Promise<void>)[] = [];
  /** Requests that the network may yet deliver again. */
  readonly echoes: SyncRequest[] = [];
  premium = true;
  #count = 0;

  constructor(db: Db, seed: number) {
    this.db = db;
    this.random = new Random(seed);
    this.actors = [
      { name: "laptop", hasRightClock: true, kinds: NEWER_KINDS },
      { name: "older", hasRightClock: true, kinds: OLDER_KINDS },
      { name: "phone", hasRightClock: false, kinds: NEWER_KINDS },
      { name: "tablet", hasRightClock: this.random.oneIn(2), kinds: NEWER_KINDS },
    ].map((actor) => ({ ...actor, device: this.newDevice(actor.name), isOnline: true }));
  }

  async signUp(): Promise<void> {
    const id = this.userId;
    await this.db.insert(users).values({ id, name: id, email: id, username: id, consent: true });
  }

  newDevice(name: string): TestDevice {
    return new TestDevice(name, this.clock.now, this.serve);
  }

  /** All that the sync route does, without the HTTP around it. */
  readonly serve: Send = async (request) => {
    const caller = { userId: this.userId, premium: this.premium, now: this.clock.now() };
    const answer = await syncAccount(
      this.db,
      caller,
      syncRequestSchema.parse(overTheWire(request)),
    );
    return syncResponseSchema.parse(overTheWire(answer));
  };

  async serverRecords(): Promise<Map<string, SyncRecord>> {
    const rows = await this.db
      .select()
      .from(records)
      .where(eq(records.userId, this.userId))
      .orderBy(records.id);
    return new Map(rows.map((row) => [row.id, toRecord(row)]));
  }

  modelOf(id: string): RecordModel {
    const model = this.models.get(id) ?? new RecordModel();
    this.models.set(id, model);
    return model;
  }

  /** A number that this run has not used. */
  next(): number {
    this.#count += 1;
    return this.#count;
  }
}
