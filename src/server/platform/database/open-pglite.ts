import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { migrate } from "drizzle-orm/pglite/migrator";
import { MIGRATIONS_FOLDER } from "#server/platform/paths.ts";
import type { Database } from "./database.ts";
import { lockFolder } from "./folder-lock.ts";

/** Applies the migrations and wraps a PGlite that is already open. */
export async function fromPglite(client: PGlite): Promise<Database> {
  const db = drizzle(client);
  await migrate(db, { migrationsFolder: MIGRATIONS_FOLDER });

  return {
    engine: "pglite",
    db,
    async execute(text, values) {
      if (values?.length) {
        const { rows, affectedRows } = await client.query(text, values);
        return { rows, rowCount: rows.length || (affectedRows ?? 0) };
      }
      // A script that fails after its own BEGIN would leave the only connection aborted.
      const run = (handle: Pick<PGlite, "exec">) => handle.exec(text);
      const results = await (/^\s*BEGIN\b/i.test(text) ? client.transaction(run) : run(client));
      const rows = results.flatMap((result) => result.rows);
      return { rows, rowCount: rows.length };
    },
    async listen(channel, onNotice) {
      await client.listen(channel, onNotice);
    },
    close: () => client.close(),
  };
}

export function pgliteFolder(dataFolder: string): string {
  return join(dataFolder, "database");
}

export async function openPglite(dataFolder: string): Promise<Database> {
  const folder = pgliteFolder(dataFolder);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(folder);
  try {
    const database = await fromPglite(await PGlite.create(folder));
    return { ...database, close: () => database.close().finally(unlock) };
  } catch (error) {
    await unlock();
    throw error;
  }
}
