import { and, eq, inArray, sum } from "drizzle-orm";
import { eachOnce } from "#core/records/each-once.ts";
import { LIMITS } from "#core/records/limits.ts";
import type { SyncRecord } from "#core/records/record.ts";
import { checkChange } from "#core/sync/check-change.ts";
import type { Cursor, Outcome, Page, SyncRequest, SyncResponse } from "#core/sync/protocol.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { applyChanges } from "./apply-changes.ts";
import { Commit, type Head } from "./commit.ts";
import { readFirstScreen, readPage } from "./read-page.ts";
import { records, syncAccounts, syncCommits } from "./tables.ts";

export interface Caller {
  userId: string;
  premium: boolean;
  now: number;
}

/** Small changes can name large records, each of which is loaded and sent back. */
const MAX_NAMED_BYTES = 4 * LIMITS.recordBytes;

async function readHead(db: Db, userId: string): Promise<Head> {
  const [head] = await db
    .select({ head: syncAccounts.head, token: syncAccounts.token })
    .from(syncAccounts)
    .where(eq(syncAccounts.userId, userId));
  return head ?? { head: 0, token: "" };
}

async function isKnown(
  db: Db,
  userId: string,
  cursor: Cursor | null,
  head: Head,
): Promise<boolean> {
  if (!cursor) return true;
  if (cursor.position > cursor.head || cursor.head > head.head) return false;
  if (cursor.head === 0 || (cursor.head === head.head && cursor.token === head.token)) return true;

  const [commit] = await db
    .select({ token: syncCommits.token })
    .from(syncCommits)
    .where(and(eq(syncCommits.userId, userId), eq(syncCommits.head, cursor.head)));
  return commit?.token === cursor.token;
}

async function refuseIfHeavy(db: Db, userId: string, ids: string[]): Promise<void> {
  if (ids.length * LIMITS.recordBytes <= MAX_NAMED_BYTES) return;
  const [named] = await db
    .select({ bytes: sum(records.bytes) })
    .from(records)
    .where(and(eq(records.userId, userId), inArray(records.id, ids)));
  if (Number(named?.bytes) > MAX_NAMED_BYTES) {
    throw new Refusal(
      413,
      "too-large",
      "These records are too large together. Send fewer at once.",
    );
  }
}

async function answer(
  db: Db,
  { userId, now }: Caller,
  cursor: Cursor | null,
  result: { head: Head; outcomes: Outcome[]; echoes: SyncRecord[] },
): Promise<Page> {
  const page = await readPage(db, userId, cursor?.position ?? 0, result.head);
  const historyIsLong = !cursor && page.cursor.position < page.cursor.head;
  const early = historyIsLong ? await readFirstScreen(db, userId, result.head, now) : [];

  return {
    status: "ok",
    serverTime: now,
    outcomes: result.outcomes,
    records: eachOnce(early, page.records, result.echoes),
    cursor: page.cursor,
  };
}

/** The whole protocol: take a device's unsent changes, and answer with what it has not seen. */
export async function syncAccount(
  db: Db,
  caller: Caller,
  { cursor, changes }: SyncRequest,
): Promise<SyncResponse> {
  const { userId, now } = caller;

  if (changes.length === 0) {
    const head = await readHead(db, userId);
    if (!(await isKnown(db, userId, cursor, head))) return { status: "unknown-cursor" };
    return answer(db, caller, cursor, { head, outcomes: [], echoes: [] });
  }

  const checked = changes.map(checkChange);
  const ids = checked.flatMap((change) => ("record" in change ? change.record.id : []));
  await refuseIfHeavy(db, userId, ids);

  return db.transaction(async (transaction) => {
    const commit = await Commit.begin(transaction, userId, now);
    if (!(await isKnown(transaction, userId, cursor, commit.head))) {
      return { status: "unknown-cursor" };
    }
    const wasCaughtUp = cursor?.position === commit.head.head;
    const outcomes = await applyChanges(commit, checked, caller);
    await commit.finish();
    const { head } = commit;
    const echoes = ids.flatMap((id) => commit.find(id) ?? []);
    if (!wasCaughtUp) return answer(transaction, caller, cursor, { head, outcomes, echoes });
    // It lacks only what it has just written, which need not be read back.
    const caughtUp = { ...head, position: head.head };
    return answer(transaction, caller, caughtUp, {
      head,
      outcomes,
      echoes: [...commit.written, ...echoes],
    });
  });
}
