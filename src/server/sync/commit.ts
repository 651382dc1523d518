import { randomBytes } from "node:crypto";
import { and, eq, getTableColumns, sql } from "drizzle-orm";
import { parentIdOf, type SyncRecord, trashedAt } from "#core/records/record.ts";
import { sizeOf, type Usage, usageAfter } from "#core/sync/decide-change.ts";
import { trackFiles } from "#server/attachments/track-files.ts";
import { trackFeeds } from "#server/feeds/track-feeds.ts";
import type { Db } from "#server/platform/database/database.ts";
import { trackReminders } from "#server/reminders/wake.ts";
import { trackLinks } from "#server/shopping/track-links.ts";
import { isAnyOf, type RecordRow, records, syncAccounts, syncCommits, toRecord } from "./tables.ts";

export const CHANGES_CHANNEL = "dagbok_changes";
const ROWS_PER_STATEMENT = 500;

export interface Head {
  head: number;
  token: string;
}

const { userId: _userId, id: _id, ...rewritten } = getTableColumns(records);
const NEW_VALUES = Object.fromEntries(
  Object.entries(rewritten).map(([key, { name }]) => [key, sql`excluded.${sql.identifier(name)}`]),
);

function inTrashSince(before: RecordRow | undefined, record: SyncRecord, now: Date): Date | null {
  if (record.erased || !trashedAt(record)) return null;
  const sameDeletion = before?.fields.trashedAt?.stamp === record.fields.trashedAt?.stamp;
  return (sameDeletion && before?.inTrashSince) || now;
}

/** The only way to write a member's records. It lives inside one transaction. */
export class Commit {
  readonly #transaction: Db;
  readonly #userId: string;
  readonly #now: Date;
  readonly #rows = new Map<string, RecordRow>();
  readonly #written = new Map<string, RecordRow>();
  #head: Head;
  #usage: Usage;

  private constructor(transaction: Db, account: typeof syncAccounts.$inferSelect, now: number) {
    const { userId, head, token, ...usage } = account;
    this.#transaction = transaction;
    this.#userId = userId;
    this.#now = new Date(now);
    this.#head = { head, token };
    this.#usage = usage;
  }

  /**
   * Locks the member's counter until the transaction ends, so versions become visible in
   * order. With a sequence, a reader could pass a version whose commit had not yet landed.
   */
  static async begin(transaction: Db, userId: string, now: number): Promise<Commit> {
    const [account] = await transaction
      .insert(syncAccounts)
      .values({ userId })
      .onConflictDoUpdate({ target: syncAccounts.userId, set: { userId } })
      .returning();
    if (!account) throw new Error("The counter was not locked");
    return new Commit(transaction, account, now);
  }

  get head(): Head {
    return this.#head;
  }

  get usage(): Usage {
    return this.#usage;
  }

  /** In the order of their versions. */
  get written(): SyncRecord[] {
    return [...this.#written.values()]
      .sort((one, other) => one.version - other.version)
      .map(toRecord);
  }

  /** A record must be loaded before it is found or written. */
  async load(ids: string[]): Promise<void> {
    const missing = ids.filter((id) => !this.#rows.has(id));
    if (missing.length === 0) return;
    const rows = await this.#transaction
      .select()
      .from(records)
      .where(and(eq(records.userId, this.#userId), isAnyOf(records.id, missing)));
    for (const row of rows) this.#rows.set(row.id, row);
  }

  find(id: string | undefined): SyncRecord | undefined {
    const row = id === undefined ? undefined : this.#rows.get(id);
    return row && toRecord(row);
  }

  write(record: SyncRecord): void {
    this.#usage = usageAfter(this.#usage, this.find(record.id), record);
    this.#head = { head: this.#head.head + 1, token: randomBytes(12).toString("base64url") };
    const row: RecordRow = {
      ...record,
      userId: this.#userId,
      version: this.#head.head,
      erased: record.erased ?? null,
      bytes: sizeOf(record),
      parentId: parentIdOf(record) ?? null,
      writtenAt: this.#now,
      inTrashSince: inTrashSince(this.#rows.get(record.id), record, this.#now),
    };
    this.#rows.set(record.id, row);
    this.#written.set(record.id, row);
  }

  /** Stores what was written, logs the commit and tells the member's other devices. */
  async finish(): Promise<void> {
    const rows = [...this.#written.values()];
    if (rows.length === 0) return;
    const [transaction, userId] = [this.#transaction, this.#userId];

    for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
      const batch = rows.slice(start, start + ROWS_PER_STATEMENT);
      await transaction
        .insert(records)
        .values(batch)
        .onConflictDoUpdate({ target: [records.userId, records.id], set: NEW_VALUES });
      await trackFiles(transaction, batch);
      await trackFeeds(transaction, batch);
      await trackLinks(transaction, userId, batch);
    }
    await trackReminders(transaction, userId, rows, this.#now.getTime());
    await transaction
      .update(syncAccounts)
      .set({ ...this.#head, ...this.#usage })
      .where(eq(syncAccounts.userId, userId));
    await transaction.insert(syncCommits).values({ userId, ...this.#head, committedAt: this.#now });
    await transaction.execute(
      sql`select pg_notify(${CHANGES_CHANNEL}, ${`${userId} ${this.#head.token}`})`,
    );
  }
}
