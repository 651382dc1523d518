import { existsSync } from "node:fs";
import { mkdtemp, rmdir, statfs } from "node:fs/promises";
import { dirname, join } from "node:path";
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
