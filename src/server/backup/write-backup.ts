import { createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { sql } from "drizzle-orm";
import * as z from "zod";
import type { Db } from "#server/platform/database/database.ts";
import { selectRows } from "#server/platform/database/select-rows.ts";
import type { FileStore } from "#server/platform/files/file-store.ts";
import { commaList, listTables, type Table, tableName } from "./catalog.ts";
import { readFiles } from "./files.ts";
import { FORMAT, type Header, type Line, VERSION } from "./format.ts";
import { lastAppliedMigration } from "./migrations.ts";

export const PARTIAL_ENDING = ".partial";

/** Few, because one record may hold 12 MB. */
const FETCH = sql`fetch 32 from backup_rows`;
const fetchedSchema = z.object({ line: z.string() });

const toLine = (value: Header | Line) => `${JSON.stringify(value)}\n`;

async function* readLines(snapshot: Db, { name, columns }: Table): AsyncGenerator<string[]> {
  const values = commaList(columns.map((column) => sql`${sql.identifier(column.name)}::text`));
  await snapshot.execute(
    sql`declare backup_rows no scroll cursor for
        select to_json(array[${values}])::text as line from ${tableName(name)}`,
  );
  for (;;) {
    const rows = await selectRows(snapshot, fetchedSchema, FETCH);
    if (rows.length === 0) break;
    yield rows.map(({ line }) => line);
  }
  await snapshot.execute(sql`close backup_rows`);
}

async function* backupText(snapshot: Db, now: number, store?: FileStore): AsyncGenerator<string> {
  // With another style, a server could write dates that the next one reads month first.
  await snapshot.execute(sql`set local datestyle = 'ISO'`);
  await snapshot.execute(sql`set local timezone = 'UTC'`);

  const tables = await listTables(snapshot);
  yield toLine({
    format: FORMAT,
    version: store ? VERSION : 1,
    createdAt: new Date(now).toISOString(),
    migration: await lastAppliedMigration(snapshot),
    tables: tables.map(({ name, columns }) => ({ name, columns: columns.map((one) => one.name) })),
  });

  let rows = 0;
  for (const table of tables) {
    yield toLine({ table: table.name });
    for await (const lines of readLines(snapshot, table)) {
      rows += lines.length;
      yield `${lines.join("\n")}\n`;
    }
  }
  for await (const file of store ? readFiles(snapshot, store) : []) {
    rows += 1;
    yield toLine(file);
  }
  yield toLine({ end: true, rows });
}

/**
 * Every table as it was at one moment, and with a `store` the attached files. The backup gets its
 * name only once it is whole on disk.
 */
export async function writeBackup(
  db: Db,
  file: string,
  now: number,
  store?: FileStore,
): Promise<void> {
  const partial = file + PARTIAL_ENDING;
  try {
    await db.transaction(
      (snapshot) =>
        pipeline(
          backupText(snapshot, now, store),
          createGzip(),
          createWriteStream(partial, { mode: 0o600, flush: true }),
        ),
      { isolationLevel: "repeatable read", accessMode: "read only" },
    );
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    throw error;
  }
}
