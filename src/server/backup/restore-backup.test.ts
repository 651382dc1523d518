import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import type { Database } from "#server/platform/database/database.ts";
import { folderForTest } from "#tests/support/command.ts";
import { POSTGRES_URL } from "#tests/support/database.ts";
import { type Member, signUpWithTrial } from "#tests/support/member.ts";
import { changeOf, idOf, stamped, typed } from "#tests/support/records.ts";
import { serverForTest, startTestServer, type TestServer } from "#tests/support/server.ts";
import { pullAll, push } from "#tests/support/sync.ts";
import { listTables } from "./catalog.ts";
import { knownMigrations } from "./migrations.ts";
import { readBackup } from "./read-backup.ts";
import { restoreBackup } from "./restore-backup.ts";
import { writeBackup } from "./write-backup.ts";

const REPLACE = { replace: true };
const AWKWARD = "private 'words' \"\\ \n\r\t\u2028 Þ 🌋";

async function backUp({ services }: TestServer): Promise<string> {
  const file = join(await folderForTest(), "backup.jsonl.gz");
  await writeBackup(services.db, file, services.now());
  return file;
}

/** Every row and every constraint, read without the backup code's own queries. */
async function contentsOf({ db, execute }: Database) {
  const queries = [
    ...(await listTables(db)).map(({ name }) => `select whole::text from ${name} whole order by 1`),
    `select conname, pg_get_constraintdef(oid) from pg_constraint
     where connamespace = 'public'::regnamespace order by 1`,
  ];
  return Promise.all(queries.map(async (query) => (await execute(query)).rows));
}

function writeEntries(member: Member, from: number, count: number, words = AWKWARD) {
  const changes = Array.from({ length: count }, (_, index) =>
    changeOf({
      id: idOf(from + index),
      fields: stamped({ title: AWKWARD }, 1),
      texts: { content: typed(words) },
    }),
  );
  return push(member, changes);
}

test("a restore brings back every row, and devices learn that writes were lost", async () => {
  const server = await serverForTest();
  const { database, db } = server.services;
  const member = await signUpWithTrial(server);
  await writeEntries(member, 0, 100, AWKWARD.repeat(500));
  const [before, file] = [await contentsOf(database), await backUp(server)];
  const { cursor } = await writeEntries(member, 100, 1);
  await signUpWithTrial(server);

  await restoreBackup(db, file, REPLACE);

  expect(await contentsOf(database)).toEqual(before);
  expect((await pullAll(member)).size).toBe(100);
  expect(await member.sync({ cursor, changes: [] })).toEqual({ status: "unknown-cursor" });
});

test("a new table is included, whatever its types and references", async () => {
  const server = await serverForTest();
  const { database, db } = server.services;
  await database.execute(`
    create table aardvarks (
      id bigint generated always as identity primary key,
      "order" bigint references aardvarks, code text references codes,
      large bigint, doubled numeric generated always as (large * 2.0) stored,
      bytes bytea, list text[], document jsonb, ratio float8, seen timestamptz);
    insert into aardvarks ("order", code, large, bytes, list, document, ratio, seen) values
      (2, 'WELCOME', 9007199254740993, '\\x00ff', '{"a,b",NULL}', 'null', 0.1, '2026-02-01 03:04:05.678901Z'),
      (1, null, null, '', '{}', null, 'NaN', 'infinity')`);
  const [before, file] = [await contentsOf(database), await backUp(server)];
  await database.execute("truncate aardvarks restart identity");

  await restoreBackup(db, file);

  expect(await contentsOf(database)).toEqual(before);
  const next = await database.execute("insert into aardvarks default values returning id::int");
  expect(next.rows).toEqual([{ id: 3 }]);
});

test("an older backup goes through the later migrations, and others' tables are left", async () => {
  const server = await serverForTest();
  const { database, db } = server.services;
  const [first] = knownMigrations();
  const file = join(await folderForTest(), "old.jsonl.gz");
  const tables = [{ name: "secrets", columns: ["name", "value"] }];
  const createdAt = "2026-01-01T00:00:00Z";
  const lines = [
    { format: "dagbok-backup", version: 1, createdAt, migration: first?.folderMillis, tables },
    { table: "secrets" },
    ["old", "kept"],
    { end: true, rows: 1 },
  ];
  await writeFile(file, gzipSync(lines.map((line) => JSON.stringify(line)).join("\n")));
  await database.execute("delete from codes; create table theirs as select 1 as number");

  await restoreBackup(db, file);

  const rowsOf = async (query: string) => (await database.execute(query)).rows;
  expect(await rowsOf("select value from secrets")).toEqual([{ value: "kept" }]);
  expect(await rowsOf("select code from codes")).toContainEqual({ code: "WELCOME" });
  expect(await rowsOf("select number from theirs")).toEqual([{ number: 1 }]);
});

test("a backup that a Windows editor has saved is still read", async () => {
  const server = await serverForTest();
  await writeEntries(await signUpWithTrial(server), 0, 1);
  const { database, db } = server.services;
  const [before, file] = [await contentsOf(database), await backUp(server)];
  const text = gunzipSync(await readFile(file)).toString();
  await writeFile(file, gzipSync(`\ufeff${text.replaceAll("\n", "\r\n")}\r\n`));
  await signUpWithTrial(server);

  await restoreBackup(db, file, REPLACE);

  expect(await contentsOf(database)).toEqual(before);
});

test("a database that a newer version has migrated is not restored over", async () => {
  const server = await serverForTest();
  const file = await backUp(server);
  await server.services.database.execute(
    "insert into drizzle.__drizzle_migrations (hash, created_at) values ('newer', 99999999999999)",
  );
  await expect(restoreBackup(server.services.db, file)).rejects.toThrow("into an empty one");
});

test.runIf(POSTGRES_URL)("a backup taken during writes shows a single moment", async () => {
  const server = await serverForTest();
  const member = await signUpWithTrial(server);
  await writeEntries(member, 0, 400);
  let isDone = false;
  const writing = (async () => {
    for (let number = 400; !isDone; number += 1) await writeEntries(member, number, 1);
  })();
  const files = [await backUp(server), await backUp(server), await backUp(server)];
  isDone = true;
  await writing;

  for (const file of files) {
    await readBackup(file, async (_header, batches) => {
      let [stored, counted] = [0, -1];
      for await (const { table, rows } of batches) {
        if (table.name === "records") stored += rows.length;
        if (table.name === "sync_accounts")
          counted = Number(rows[0]?.[table.columns.indexOf("records")]);
      }
      expect(stored).toBe(counted);
    });
  }
});

describe("a bad file is refused and changes nothing", () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startTestServer();
    await writeEntries(await signUpWithTrial(server), 0, 3);
  });
  afterAll(() => server.stop());

  const edited = (pattern: RegExp, replacement: string) => (bytes: Buffer) =>
    gzipSync(gunzipSync(bytes).toString().replace(pattern, replacement));
  const FIRST_RECORD = /(?<=\{"table":"records"\}\n)[^\n]*\n/;

  test.each<[string, (bytes: Buffer) => Buffer, string]>([
    ["cut in half", (bytes) => bytes.subarray(0, bytes.length / 2), "cut short"],
    ["lacking its last byte", (bytes) => bytes.subarray(0, -1), "cut short"],
    ["empty", () => Buffer.alloc(0), "cut short"],
    ["with a wrong checksum", (bytes) => bytes.fill(0, bytes.length - 8), "cannot be unpacked"],
    ["unpacked", (bytes) => gunzipSync(bytes), "not a Dagbók backup"],
    ["of another program", () => gzipSync("-- A database dump\n"), "not a Dagbók backup"],
    [
      "in Latin-1",
      (bytes) => gzipSync(Buffer.from(gunzipSync(bytes).toString(), "latin1")),
      "not UTF-8",
    ],
    ["cut before packing", edited(/\{"end".*\n/, ""), "cut short"],
    ["joined to another", (bytes) => Buffer.concat([bytes, bytes]), "cannot be read"],
    ["lacking a row", edited(FIRST_RECORD, ""), "rows of"],
    ["with a broken row", edited(FIRST_RECORD, '["private\n'), "cannot be read"],
    ["of a newer format", edited(/"version":1/, '"version":3'), "newer Dagbók"],
    ["of a newer schema", edited(/"migration":/, '"migration":9'), "newer Dagbók"],
    ["with an unknown column", edited(/"trial_days"/, '"days"'), "codes.days"],
    ["with a wrong value", edited(new RegExp(idOf(1)), "private"), "error code 22P02"],
    ["with a row of nobody's", edited(/(?<="records"\}\n\[")/, "private"), "code 23503"],
  ])("%s", async (_name, spoil, message) => {
    const { database, db } = server.services;
    const file = await backUp(server);
    await writeFile(file, spoil(await readFile(file)));
    await signUpWithTrial(server);
    const before = await contentsOf(database);

    const failure = await restoreBackup(db, file, REPLACE).catch((error: Error) => error.message);

    expect(failure).toContain(message);
    expect(failure?.replace(file, "")).not.toContain("private");
    expect(await contentsOf(database)).toEqual(before);
  });
});
