import { existsSync } from "node:fs";
import { access, constants } from "node:fs/promises";
import { dirname } from "node:path";
import { verifyBackup } from "#server/backup/read-backup.ts";
import { writeBackup } from "#server/backup/write-backup.ts";
import { readConfig, SetupError } from "#server/platform/config.ts";
import { withDatabase } from "./with-database.ts";

export async function backUp(file: string): Promise<void> {
  const config = readConfig(process.env);
  if (existsSync(file)) throw new SetupError(`${file} already exists. Choose another name.`);
  await access(dirname(file), constants.W_OK);

  await withDatabase(config, ({ db }) => writeBackup(db, file, Date.now()));
  const { accounts } = await verifyBackup(file);
  console.log(`Wrote ${file} and read it back. Accounts: ${accounts}.`);
}
