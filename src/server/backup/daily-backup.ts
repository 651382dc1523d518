import { existsSync } from "node:fs";
import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { users } from "#server/accounts/tables.ts";
import type { Config } from "#server/platform/config.ts";
import type { Services } from "#server/platform/services.ts";
import { recorded } from "./history.ts";
import { PARTIAL_ENDING, writeBackup } from "./write-backup.ts";

const KEPT = 7;
const DAILY_NAME = /^daily-\d{4}-\d{2}-\d{2}\.jsonl\.gz$/;

export function backupFolder(config: Config): string {
  return join(config.DATA_DIR, "backups");
}

async function filesNamed(config: Config, isWanted: (name: string) => boolean) {
  const folder = backupFolder(config);
  const names = existsSync(folder) ? await readdir(folder) : [];
  return names.filter(isWanted).map((name) => join(folder, name));
}

/** Newest first. */
export async function listDailyBackups(config: Config): Promise<string[]> {
  return (await filesNamed(config, (name) => DAILY_NAME.test(name))).sort().reverse();
}

/** Makes today's backup unless it exists. Only on PGlite: a PostgreSQL has its operator's own. */
export async function backUpDaily(services: Pick<Services, "config" | "database" | "now">) {
  const { config, database, now } = services;
  if (database.engine !== "pglite") return;
  const day = new Date(now()).toISOString().slice(0, 10);
  const file = join(backupFolder(config), `daily-${day}.jsonl.gz`);
  // If the database has been lost, its empty successor must not push out the good backups.
  if (existsSync(file) || (await database.db.$count(users)) === 0) return;

  await mkdir(backupFolder(config), { recursive: true, mode: 0o700 });
  await recorded(database.db, now, () => writeBackup(database.db, file, now()));

  const old = (await listDailyBackups(config)).slice(KEPT);
  const interrupted = await filesNamed(config, (name) => name.endsWith(PARTIAL_ENDING));
  for (const unwanted of [...old, ...interrupted]) await rm(unwanted);
}
