import { existsSync } from "node:fs";
import { access, constants } from "node:fs/promises";
import { dirname } from "node:path";
import { recordBackup, recorded } from "#server/backup/history.ts";
import { verifyBackup } from "#server/backup/read-backup.ts";
import { writeBackup } from "#server/backup/write-backup.ts";
import { readConfig, SetupError } from "#server/platform/config.ts";
import { openFileStore } from "#server/platform/files/open-file-store.ts";
import { withDatabase } from "./with-database.ts";

async function checkPlace(file: string): Promise<void> {
  if (existsSync(file)) throw new SetupError(`${file} already exists. Choose another name.`);
  await access(dirname(file), constants.W_OK);
}

export async function backUp(file: string, { withoutFiles = false }): Promise<void> {
  const config = readConfig(process.env);
  await checkPlace(file).catch(async (error: unknown) => {
    // A scheduled backup has no reader, so the owner must hear of it. This cause is the one to print.
    await withDatabase(config, ({ db }) => recordBackup(db, new Date(), false)).catch(() => {});
    throw error;
  });

  let files = 0;
  const { accounts } = await withDatabase(config, ({ db }) =>
    recorded(db, Date.now, async () => {
      await writeBackup(db, file, Date.now(), withoutFiles ? undefined : openFileStore(config));
      return verifyBackup(file, () => void files++);
    }),
  );
  console.log(`Wrote ${file} and read it back. Accounts: ${accounts}.`);
  if (files > 0) console.log(`Attached files: ${files}.`);
}
