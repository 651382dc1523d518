import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { type MigrationMeta, readMigrationFiles } from "drizzle-orm/migrator";
import * as z from "zod";
import type { Db } from "#server/platform/database/database.ts";
import { selectRows } from "#server/platform/database/select-rows.ts";
import { MIGRATIONS_FOLDER } from "#server/platform/paths.ts";
import { tableName } from "./catalog.ts";

const named = z.record(z.string(), z.object({ name: z.string() }));
const snapshotSchema = z.object({ tables: named, enums: named });

export function knownMigrations(): MigrationMeta[] {
  return readMigrationFiles({ migrationsFolder: MIGRATIONS_FOLDER });
}

export async function lastAppliedMigration(db: Db): Promise<number> {
  const [last] = await selectRows(
    db,
    z.object({ time: z.coerce.number() }),
    sql`select max(created_at)::text as time from drizzle.__drizzle_migrations`,
  );
  return last?.time ?? 0;
}

/** Drizzle's own migrator opens a transaction of its own, and a restore must be a single one. */
export async function runMigrations(transaction: Db, migrations: MigrationMeta[]): Promise<void> {
  for (const statement of migrations.flatMap((migration) => migration.sql)) {
    await transaction.execute(sql.raw(statement));
  }
}

/** Drops only what the migrations made, in case the database holds something else as well. */
export async function dropOwnSchema(transaction: Db): Promise<void> {
  const folder = join(MIGRATIONS_FOLDER, "meta");
  const snapshots = (await readdir(folder)).filter((name) => name.endsWith("_snapshot.json"));
  const newest = await readFile(join(folder, snapshots.sort().at(-1) ?? ""), "utf8");
  const { tables, enums } = snapshotSchema.parse(JSON.parse(newest));

  for (const { name } of Object.values(tables)) {
    await transaction.execute(sql`drop table ${tableName(name)} cascade`);
  }
  for (const { name } of Object.values(enums)) {
    await transaction.execute(sql`drop type ${sql.identifier(name)}`);
  }
}
