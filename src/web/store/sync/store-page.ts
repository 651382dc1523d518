import { dequal } from "dequal/lite";
import { toChange, withOutcome } from "#core/sync/outbox.ts";
import type { Change, Outcome, Page } from "#core/sync/protocol.ts";
import { newClock, tick } from "#web/store/clock.ts";
import { type Device, type DeviceDatabase, ONLY_ROW } from "#web/store/database.ts";
import { offerFilesAgain } from "#web/store/files/stored-files.ts";
import { loadEntries, loadRecords, saveRecords } from "#web/store/stored-records.ts";
import { learnTime, restampUnsent, type Timing } from "./correct-clock.ts";
import type { Batch } from "./read-batch.ts";

/** A `stale` answer was dropped whole. After `resend` the outbox holds something new to try. */
export type PageResult = "stored" | "resend" | "stale";

/** Applies the server's verdicts to the outbox. Call it inside a transaction. */
export async function storeOutcomes(
  db: DeviceDatabase,
  changes: Change[],
  outcomes: Outcome[],
): Promise<void> {
  const ids = changes.map(({ id }) => id);
  const [records, entries] = await Promise.all([loadRecords(db, ids), loadEntries(db, ids)]);

  changes.forEach((sent, index) => {
    const [entry, record, outcome] = [entries.get(sent.id), records.get(sent.id), outcomes[index]];
    if (!entry || !record || !outcome) return;
    const left = withOutcome(entry, record, sent, outcome);
    if (left) entries.set(sent.id, left);
    else entries.delete(sent.id);
  });
  await db.outbox.bulkDelete(ids.filter((id) => !entries.has(id)));
  await db.outbox.bulkPut([...entries.values()]);
}

/** Stores the verdicts, the records and the cursor of one answer, all or nothing. */
export async function storePage(
  { db, now }: Device,
  batch: Batch,
  page: Page,
  timing: Timing,
): Promise<PageResult> {
  // Merging needs Yjs, which a device that only reads never has to load.
  const merging =
    (await db.outbox.count()) > 0 ? await import("#core/sync/reconcile.ts") : undefined;

  return db.transaction("rw", db.tables, async () => {
    // Another tab has taken over and moved on: this page could put older records over its own.
    if (!dequal((await db.cursor.get(ONLY_ROW)) ?? null, batch.cursor)) return "stale";
    if (!merging && (await db.outbox.count()) > 0) return "stale";

    const clock = (await db.clock.get(ONLY_ROW)) ?? newClock();
    const mustRestamp = learnTime(clock, page, timing);
    await storeOutcomes(db, batch.changes, page.outcomes);
    let resend = page.outcomes.some(({ outcome }) => outcome === "refused");

    // With an empty outbox, as on a new device, there is nothing to look for.
    const entries = await loadEntries(db, merging ? page.records.map(({ id }) => id) : []);
    const locals = await loadRecords(db, [...entries.keys()]);
    const settledIds: string[] = [];
    const records = page.records.map((remote) => {
      const [local, entry] = [locals.get(remote.id), entries.get(remote.id)];
      if (!merging || !local || !entry) return remote;

      const kept = merging.reconcile(local, entry, remote, () => tick(clock, now()));
      if (kept.entry) {
        entries.set(remote.id, kept.entry);
        const revived = () => kept.entry && toChange(kept.record, kept.entry);
        if (remote.erased && !dequal(revived(), toChange(local, entry))) resend = true;
      } else {
        entries.delete(remote.id);
        settledIds.push(remote.id);
      }
      return kept.record;
    });
    await saveRecords(db, records);
    await offerFilesAgain(db, records);
    await db.outbox.bulkPut([...entries.values()]);
    await db.outbox.bulkDelete(settledIds);

    if (mustRestamp && (await restampUnsent(db, clock, page.serverTime))) resend = true;
    await db.clock.put(clock, ONLY_ROW);
    await db.cursor.put(page.cursor, ONLY_ROW);
    return resend ? "resend" : "stored";
  });
}
