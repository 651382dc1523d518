import { stat } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import lockfile from "proper-lockfile";
import { SetupError } from "#server/platform/config.ts";

/** PGlite blocks the event loop, so a live process may be seconds late in refreshing its lock. */
const STALE_SECONDS = 15;

/** Two processes on one PGlite folder silently lose rows. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  try {
    return await lockfile.lock(folder, {
      stale: STALE_SECONDS * 1000,
      update: 2000,
      retries: { retries: STALE_SECONDS + 2, factor: 1, minTimeout: 1000 },
    });
  } catch (cause) {
    if (!(cause instanceof Error && "code" in cause && cause.code === "ELOCKED")) throw cause;
    throw new SetupError(`Another Dagbók process is using ${folder}. Stop it first.`, { cause });
  }
}

/** A live process keeps refreshing its lock. A dead one's is watched until it goes stale. */
export async function isFolderInUse(folder: string): Promise<boolean> {
  const refreshedAt = async () => (await stat(`${folder}.lock`).catch(() => undefined))?.mtimeMs;
  const first = await refreshedAt();
  while (await lockfile.check(folder, { stale: STALE_SECONDS * 1000 })) {
    if ((await refreshedAt()) !== first) return true;
    await setTimeout(250);
  }
  return false;
}
