import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";

/** The database or a transaction. On PGlite, using the first inside the second hangs for good. */
export type Db = PgDatabase<PgQueryResultHKT>;

export interface Database {
  engine: "pglite" | "postgres";
  db: Db;
  /** For libraries that bring their own SQL. Without values it may hold several statements. */
  execute(text: string, values?: unknown[]): Promise<{ rows: unknown[]; rowCount: number }>;
  /** `onGap` says that notices may have been missed while the connection was down. */
  listen(channel: string, onNotice: (payload: string) => void, onGap: () => void): Promise<void>;
  close(): Promise<void>;
}
