import type { SQL } from "drizzle-orm";
import * as z from "zod/mini";
import type { Db } from "./database.ts";

/** For SQL that has no Drizzle table to give its rows a type. */
export async function selectRows<Row>(
  db: Db,
  row: z.core.$ZodType<Row>,
  query: SQL,
): Promise<Row[]> {
  return z.object({ rows: z.array(row) }).parse(await db.execute(query)).rows;
}
