import { mkdir, open } from "node:fs/promises";
import { join } from "node:path";
import { users } from "#server/accounts/tables.ts";
import { backupFolder } from "#server/backup/daily-backup.ts";
import { restoreFile } from "#server/backup/files.ts";
import { recordBackup } from "#server/backup/history.ts";
import { verifyBackup } from "#server/backup/read-backup.ts";
import { restoreBackup } from "#server/backup/restore-backup.ts";
import { writeBackup } from "#server/backup/write-backup.ts";
import { type Config, readConfig } from "#server/platform/config.ts";
import type { Db } from "#server/platform/database/database.ts";
import { openFileStore } from "#server/platform/files/open-file-store.ts";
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

/** A line may have a prefix, as it has from Docker or the journal. */
async function deletionsIn(log: string): Promise<string[]> {
  const hashes = [];
  for await (const line of (await open(log)).readLines())
    hashes.push(...(line.match(/(?<="erasedAccount":")[\da-f]{64}/g) ?? []));
  return hashes;
}

export async function restore(
  file: string,
  { replace = false, deletions }: { replace?: boolean; deletions?: string },
): Promise<void> {
  const config = readConfig(process.env);
  let files = 0;
  const { createdAt, accounts } = await verifyBackup(file, () => void files++);
  const deleted = deletions === undefined ? [] : await deletionsIn(deletions);

  await withDatabase(
    config,
    async ({ db }) => {
      if (replace) await saveWhatIsReplaced(db, config);
      await restoreBackup(db, file, { replace, deleted });
      // A backup holds the record of those before it, and not its own.
      await recordBackup(db, new Date(createdAt), true);
    },
    { create: true },
  );
  console.log(`Restored the backup of ${createdAt}. Accounts: ${accounts}.`);
  if (deletions !== undefined) console.log(`Deletions found in ${deletions}: ${deleted.length}.`);
  if (files === 0) return;
  const store = openFileStore(config);
  await verifyBackup(file, (attached) => restoreFile(store, attached));
  console.log(`Attached files: ${files}, in ${store.place}.`);
}
