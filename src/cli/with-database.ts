import { existsSync } from "node:fs";
import { type Config, SetupError } from "#server/platform/config.ts";
import type { Database } from "#server/platform/database/database.ts";
import { isFolderInUse } from "#server/platform/database/folder-lock.ts";
import { openDatabase } from "#server/platform/database/open-database.ts";
import { pgliteFolder } from "#server/platform/database/open-pglite.ts";
import { createLog } from "#server/platform/log.ts";

/** A PostgreSQL can always be tried. PGlite's folder has room for one process. */
export async function databaseState(config: Config): Promise<"missing" | "in-use" | "free"> {
  if (config.DATABASE_URL) return "free";
  const folder = pgliteFolder(config.DATA_DIR);
  if (!existsSync(folder)) return "missing";
  return (await isFolderInUse(folder)) ? "in-use" : "free";
}

/** Without `create`, a mistyped DATA_DIR is an error rather than a new, empty database. */
export async function withDatabase<Result>(
  config: Config,
  use: (database: Database) => Promise<Result>,
  { create = false } = {},
): Promise<Result> {
  const state = await databaseState(config);
  if (state === "in-use") {
    throw new SetupError(
      `A running Dagbók is using the database in ${config.DATA_DIR}, and PGlite allows only one process. Stop it first.`,
    );
  }
  if (state === "missing" && !create) {
    throw new SetupError(
      `There is no database in ${config.DATA_DIR}. Set DATA_DIR or DATABASE_URL as for the server.`,
    );
  }

  const database = await openDatabase(config, createLog(config, process.stderr));
  return use(database).finally(() => database.close());
}
