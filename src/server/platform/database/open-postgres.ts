import { drizzle } from "drizzle-orm/node-postgres";
import { migrate } from "drizzle-orm/node-postgres/migrator";
import pg from "pg";
import { SetupError } from "#server/platform/config.ts";
import type { Log } from "#server/platform/log.ts";
import { MIGRATIONS_FOLDER } from "#server/platform/paths.ts";
import type { Database } from "./database.ts";
import { keepListening } from "./keep-listening.ts";

/** The advisory lock lets several processes start at once. It ends with the connection. */
async function migrateOnce(connectionString: string): Promise<void> {
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: 10_000 });
  await client.connect().catch((cause: Error & { code?: string }) => {
    const reason = cause.message || cause.code;
    throw new SetupError(`Could not connect to DATABASE_URL: ${reason}`, { cause });
  });
  try {
    await client.query("select pg_advisory_lock(hashtext('dagbok migrations'))");
    await migrate(drizzle(client), { migrationsFolder: MIGRATIONS_FOLDER });
  } finally {
    await client.end();
  }
}

export async function openPostgres(connectionString: string, log: Log): Promise<Database> {
  await migrateOnce(connectionString);

  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 10_000 });
  // A connection that breaks emits an error, which would end the process if nothing listened.
  pool.on("error", () => {});
  pool.on("connect", (client) =>
    client.on("error", (error) => log.warn({ error }, "A database connection broke")),
  );
  const listeners: (() => Promise<void>)[] = [];

  return {
    engine: "postgres",
    db: drizzle(pool),
    async execute(text, values) {
      const results = [await pool.query(text, values)].flat();
      return {
        rows: results.flatMap((result) => result.rows),
        rowCount: results.at(-1)?.rowCount ?? 0,
      };
    },
    async listen(channel, onNotice, onGap) {
      listeners.push(await keepListening({ connectionString, channel, onNotice, onGap, log }));
    },
    async close() {
      await Promise.all(listeners.map((stop) => stop()));
      await pool.end();
    },
  };
}
