import { existsSync } from "node:fs";
import { mkdtemp, rmdir, statfs } from "node:fs/promises";
import { dirname, join } from "node:path";
import { DAY_MS } from "#core/time/durations.ts";
import { listDailyBackups } from "#server/backup/daily-backup.ts";
import { verifyBackup } from "#server/backup/read-backup.ts";
import type { Config } from "#server/platform/config.ts";
import { type Finding, ok, warning } from "./finding.ts";

const LOW_MEGABYTES = 500;

function nearestExisting(folder: string): string {
  return existsSync(folder) ? folder : nearestExisting(dirname(folder));
}

export async function checkDataFolder({ DATA_DIR }: Config): Promise<Finding[]> {
  const existing = nearestExisting(DATA_DIR);
  await rmdir(await mkdtemp(join(existing, ".doctor-")));

  const { bavail, bsize } = await statfs(existing);
  const megabytes = Math.floor((bavail * bsize) / 2 ** 20);
  const state = existing === DATA_DIR ? "can be written" : "can be made";
  const report = megabytes < LOW_MEGABYTES ? warning : ok;
  return [report(`${DATA_DIR} ${state}, with ${megabytes} MB free.`)];
}

export async function checkBackups(config: Config): Promise<Finding[]> {
  if (config.DATABASE_URL) return [];
  const [newest] = await listDailyBackups(config);
  if (!newest) return [warning("There is no daily backup yet. A running server makes them.")];

  const { createdAt } = await verifyBackup(newest);
  const days = Math.floor((Date.now() - Date.parse(createdAt)) / DAY_MS);
  return [days < 2 ? ok(`${newest} is whole.`) : warning(`The newest is ${days} days old.`)];
}
