import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { users } from "#server/accounts/tables.ts";
import { backupFolder } from "#server/backup/daily-backup.ts";
import { verifyBackup } from "#server/backup/read-backup.ts";
import { restoreBackup } from "#server/backup/restore-backup.ts";
import { writeBackup } from "#server/backup/write-backup.ts";
import { type Config, readConfig } from "#server/platform/config.ts";
import type { Db } from "#server/platform/database/database.ts";
import { withDatabase } from "./with-database.ts";

/** The wrong backup, or the wrong database, is an easy mistake on a bad day. */
async function saveWhatIsReplaced(db: Db, config: Config): Promise<void> {
  if ((await db.$count(users)) === 0) return;
  const now = new Date();
  const name = `before-restore-${now.toISOString().replaceAll(":", "")}.jsonl.gz`;
  const file = join(backupFolder(config), name);
  await mkdir(backupFolder(config), { recursive: true, mode: 0o700 });
  await writeBackup(db, file, now.getTime());
  console.log(`Saved the present data in ${file}`);
}

export async function restore(file: string, { replace = false }): Promise<void> {
  const config = readConfig(process.env);
  const { createdAt, accounts } = await verifyBackup(file);

  await withDatabase(
    config,
    async ({ db }) => {
      if (replace) await saveWhatIsReplaced(db, config);
      await restoreBackup(db, file, { replace });
    },
    { create: true },
  );
  console.log(`Restored the backup of ${createdAt}. Accounts: ${accounts}.`);
}
