import { createHash, randomUUID } from "node:crypto";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import pg from "pg";
import type { Database } from "#server/platform/database/database.ts";
import { fromPglite } from "#server/platform/database/open-pglite.ts";
import { openPostgres } from "#server/platform/database/open-postgres.ts";
import type { Log } from "#server/platform/log.ts";
import { PACKAGE_FILE } from "#server/platform/paths.ts";

/** Names a PostgreSQL on which tests may create databases. Without it they run on PGlite. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL || undefined;

/** PGlite takes seconds to make an empty database and a fraction of that to load one. */
async function emptyPglite(): Promise<Blob> {
  const library = await readFile(createRequire(import.meta.url).resolve("@electric-sql/pglite"));
  const version = createHash("sha256").update(library).digest("hex").slice(0, 16);
  const file = join(dirname(PACKAGE_FILE), "node_modules", ".cache", `pglite-${version}.tar`);
  const cached = await readFile(file).catch(() => undefined);
  if (cached) return new Blob([cached]);

  const client = await PGlite.create();
  const dump = await client.dumpDataDir("none");
  await client.close();

  // Other test files run at the same time, and must never read half a file.
  const partial = `${file}.${randomUUID()}`;
  await mkdir(dirname(file), { recursive: true });
  await writeFile(partial, new Uint8Array(await dump.arrayBuffer()));
  await rename(partial, file);
  return dump;
}

async function administer(connectionString: string, statement: string): Promise<void> {
  const client = new pg.Client({ connectionString });
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty database, with no schema yet, on the PostgreSQL at `serverUrl`. */
export async function createPostgresDatabase(serverUrl: string) {
  const name = `dagbok_test_${randomUUID().replaceAll("-", "")}`;
  await administer(serverUrl, `create database ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return { url: url.href, drop: () => administer(serverUrl, `drop database ${name} with (force)`) };
}

/** A migrated database on the engine under test. Closing it removes it. */
export async function freshDatabase(log: Log): Promise<Database> {
  if (!POSTGRES_URL) return fromPglite(await PGlite.create({ loadDataDir: await emptyPglite() }));

  const { url, drop } = await createPostgresDatabase(POSTGRES_URL);
  const database = await openPostgres(url, log);
  return { ...database, close: () => database.close().finally(drop) };
}
