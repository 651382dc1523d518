import { eq } from "drizzle-orm";
import type { Db } from "#server/platform/database/database.ts";
import { records, syncAccounts, syncCommits } from "#server/sync/tables.ts";

/** Returns the function that puts a member's rows back as they are now, as restoring a backup does. */
export async function snapshotOf(db: Db, userId: string): Promise<() => Promise<void>> {
  const restores: (() => Promise<void>)[] = [];
  for (const table of [records, syncAccounts, syncCommits]) {
    const isOwn = eq(table.userId, userId);
    const rows = await db.select().from(table).where(isOwn);
    restores.push(async () => {
      await db.delete(table).where(isOwn);
      if (rows.length > 0) await db.insert(table).values(rows);
    });
  }
  return async () => {
    for (const restore of restores) await restore();
  };
}
