import { and, eq, exists, isNotNull, isNull, lt, not, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { toTombstone } from "#core/records/horizon.ts";
import { TRASH_DAYS } from "#core/records/limits.ts";
import { DAY_MS } from "#core/time/durations.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Commit } from "./commit.ts";
import { isAnyOf, records, syncAccounts, syncCommits } from "./tables.ts";

const BATCH = 200;

/** A device that stays away longer offers all it has, which is slower and just as safe. */
const COMMIT_LOG_DAYS = 90;

function isOrphan(db: Db) {
  const parent = alias(records, "parent");
  return exists(
    db
      .select({ id: parent.id })
      .from(parent)
      .where(
        and(
          eq(parent.userId, records.userId),
          eq(parent.id, records.parentId),
          isNotNull(parent.erased),
        ),
      ),
  );
}

const isTrashed = sql`(${records.fields} #>> '{trashedAt,value}' is not null)`;

/** An orphan shows in the trash without being marked, and gets its own 30 days there. */
async function dateOrphans(db: Db, now: number): Promise<void> {
  await db
    .update(records)
    .set({ inTrashSince: null })
    .where(and(isNotNull(records.inTrashSince), not(isTrashed), not(isOrphan(db))));
  await db
    .update(records)
    .set({ inTrashSince: new Date(now) })
    .where(and(isNotNull(records.parentId), isNull(records.inTrashSince), isOrphan(db)));
}

/** Returns whether anything was erased. */
function eraseBatch(db: Db, userId: string, now: number, cutoff: Date): Promise<boolean> {
  return db.transaction(async (transaction) => {
    const commit = await Commit.begin(transaction, userId, now);
    const own = and(eq(records.userId, userId), isNull(records.erased));
    const select = () =>
      transaction.select({ id: records.id }).from(records).orderBy(records.id).$dynamic();

    const due = await select()
      .where(
        and(own, lt(records.inTrashSince, cutoff), sql`(${isTrashed} or ${isOrphan(transaction)})`),
      )
      .limit(BATCH);

    let generation = due.map((row) => row.id);
    while (generation.length > 0) {
      await commit.load(generation);
      for (const record of generation.flatMap((id) => commit.find(id) ?? [])) {
        commit.write(toTombstone(record));
      }
      // A child that was written since has not had its 30 days, and stays as an orphan.
      const children = await select().where(
        and(own, isAnyOf(records.parentId, generation), lt(records.writtenAt, cutoff)),
      );
      generation = children.map((row) => row.id).filter((id) => !commit.find(id)?.erased);
    }
    await commit.finish();
    return due.length > 0;
  });
}

/** Erases what has been in the trash for 30 days, with the children that it hid. */
export async function emptyOldTrash(db: Db, now: number): Promise<void> {
  const cutoff = new Date(now - TRASH_DAYS * DAY_MS);
  const members = await db
    .selectDistinct({ userId: records.userId })
    .from(records)
    .where(lt(records.inTrashSince, cutoff));
  for (const { userId } of members) {
    while (await eraseBatch(db, userId, now, cutoff));
  }
  await dateOrphans(db, now);
}

export async function pruneCommitLog(db: Db, now: number): Promise<void> {
  const head = db
    .select({ head: syncAccounts.head })
    .from(syncAccounts)
    .where(eq(syncAccounts.userId, syncCommits.userId));
  await db
    .delete(syncCommits)
    .where(
      and(
        lt(syncCommits.committedAt, new Date(now - COMMIT_LOG_DAYS * DAY_MS)),
        lt(syncCommits.head, head),
      ),
    );
}
