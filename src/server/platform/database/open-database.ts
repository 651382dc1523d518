import type { Config } from "#server/platform/config.ts";
import type { Log } from "#server/platform/log.ts";
import type { Database } from "./database.ts";

/** Opens the configured database and brings its schema up to date. */
export async function openDatabase(config: Config, log: Log): Promise<Database> {
  if (config.DATABASE_URL) {
    const { openPostgres } = await import("./open-postgres.ts");
    return openPostgres(config.DATABASE_URL, log);
  }
  const { openPglite } = await import("./open-pglite.ts");
  return openPglite(config.DATA_DIR);
}
