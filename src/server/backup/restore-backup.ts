import { DrizzleQueryError, sql } from "drizzle-orm";
import { erasedAccounts, users } from "#server/accounts/tables.ts";
import { SetupError } from "#server/platform/config.ts";
import type { Db } from "#server/platform/database/database.ts";
import { commaList, listTables, type Table, tableName, withoutForeignKeys } from "./catalog.ts";
import type { Header, Row, TableOutline } from "./format.ts";
import {
  dropOwnSchema,
  knownMigrations,
  lastAppliedMigration,
  runMigrations,
} from "./migrations.ts";
import { type Batch, readBackup } from "./read-backup.ts";

/** The table with the backup's columns, in the backup's order. */
function matchTable(tables: Table[], outline: TableOutline): Table {
  const found = tables.find(({ name }) => name === outline.name);
  const columns = outline.columns.map((name) => {
    const column = found?.columns.find((one) => one.name === name);
    if (column) return column;
    throw new SetupError(`The backup holds ${outline.name}.${name}, which this database lacks.`);
  });
  return { name: outline.name, columns };
}

async function insertRows(transaction: Db, { name, columns }: Table, rows: Row[]): Promise<void> {
  const names = columns.map((column) => sql`${sql.identifier(column.name)}`);
  const values = columns.map(({ type }, index) => sql.raw(`(line->>${index})::${type}`));
  await transaction.execute(
    sql`insert into ${tableName(name)} (${commaList(names)}) overriding system value
        select ${commaList(values)}
        from jsonb_array_elements(${JSON.stringify(rows)}::text::jsonb) as line`,
  );
}

async function advanceSequences(transaction: Db, { name, columns }: Table): Promise<void> {
  for (const column of columns.filter(({ sequence }) => sequence !== null)) {
    await transaction.execute(
      sql`select setval(${column.sequence}, max(${sql.identifier(column.name)}))
          from ${tableName(name)}`,
    );
  }
}

async function replaceRows(transaction: Db, header: Header, batches: AsyncIterable<Batch>) {
  const present = await listTables(transaction);
  const tables = header.tables.map((outline) => matchTable(present, outline));

  await withoutForeignKeys(transaction, async () => {
    const names = commaList(tables.map(({ name }) => tableName(name)));
    await transaction.execute(sql`truncate ${names} restart identity`);
    for await (const { table, rows } of batches) {
      await insertRows(transaction, matchTable(tables, table), rows);
    }
  });
  for (const table of tables) await advanceSequences(transaction, table);
}

/** The database's own message quotes the values, so only its code and the rule's name are kept. */
function withoutValues({ cause }: DrizzleQueryError): SetupError {
  const details = Object.entries(cause ?? {})
    .filter(([name, value]) => ["code", "table", "column", "constraint"].includes(name) && value)
    .map((detail) => detail.join(" "));
  return new SetupError(
    `The database refused the backup (PostgreSQL error ${details.join(", ")}). Nothing was changed.`,
  );
}

function occupiedError(accounts: number): SetupError {
  return new SetupError(
    `This database already has accounts (${accounts}). Add --replace to put the backup in their place.`,
  );
}

interface Options {
  replace?: boolean;
  /** Hashes of accounts that were deleted, besides those that this database knows of. */
  deleted?: string[];
}

/** One transaction, so any failure leaves the database as it was. */
export async function restoreBackup(
  db: Db,
  file: string,
  { replace = false, deleted = [] }: Options = {},
): Promise<void> {
  await readBackup(file, (header, batches) =>
    db.transaction(async (transaction) => {
      await transaction.execute(sql`lock table ${users}`);
      const accounts = await transaction.$count(users);
      if (accounts > 0 && !replace) throw occupiedError(accounts);

      const migrations = knownMigrations();
      if ((await lastAppliedMigration(transaction)) !== migrations.at(-1)?.folderMillis) {
        throw new SetupError(
          "A newer Dagbók has migrated this database. Restore into an empty one.",
        );
      }

      const erased = [
        ...(await transaction.select().from(erasedAccounts)).map(({ idHash }) => idHash),
        ...deleted,
      ];

      // Older rows go into the schema that they came from, and are migrated as if they had stayed.
      const later = migrations.filter(({ folderMillis }) => folderMillis > header.migration);
      if (later.length > 0) {
        await dropOwnSchema(transaction);
        await runMigrations(transaction, migrations.slice(0, -later.length));
      }
      await replaceRows(transaction, header, batches);
      await runMigrations(transaction, later);
      // The server erases these again before it lets anyone in.
      await transaction.execute(
        sql`insert into ${erasedAccounts} select jsonb_array_elements_text(${JSON.stringify(erased)}::text::jsonb) on conflict do nothing`,
      );
    }),
  ).catch((error: unknown) => {
    throw error instanceof DrizzleQueryError ? withoutValues(error) : error;
  });
}
