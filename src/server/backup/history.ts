import { desc, eq } from "drizzle-orm";
import { HOUR_MS } from "#core/time/durations.ts";
import type { Config } from "#server/platform/config.ts";
import type { Db } from "#server/platform/database/database.ts";
import { backups } from "./tables.ts";

export async function recordBackup(db: Db, endedAt: Date, isWhole: boolean): Promise<void> {
  await db
    .insert(backups)
    .values({ endedAt, isWhole })
    .onConflictDoUpdate({ target: backups.endedAt, set: { isWhole } });
}

export async function recorded<Result>(
  db: Db,
  now: () => number,
  backUp: () => Promise<Result>,
): Promise<Result> {
  let isWhole = false;
  try {
    const result = await backUp();
    isWhole = true;
    return result;
  } finally {
    await recordBackup(db, new Date(now()), isWhole);
  }
}

/** A backup is overdue half a period late, since making one takes time. */
export async function readBackupState(db: Db, { BACKUP_EVERY_HOURS }: Config, now: number) {
  const newest = (which?: ReturnType<typeof eq>) =>
    db.select().from(backups).where(which).orderBy(desc(backups.endedAt)).limit(1);
  const [[last], [whole]] = [await newest(), await newest(eq(backups.isWhole, true))];
  const wholeAt = whole?.endedAt.getTime();
  const isOverdue =
    Boolean(BACKUP_EVERY_HOURS) &&
    now - (wholeAt ?? 0) > 1.5 * Number(BACKUP_EVERY_HOURS) * HOUR_MS;
  return { wholeAt, hasFailed: last?.isWhole === false, isOverdue };
}
