import { type SQL, sql } from "drizzle-orm";
import * as z from "zod/mini";
import { PAGE_SIZE, type PageQuery } from "#core/admin/endpoint.ts";
import type { Db } from "#server/platform/database/database.ts";
import { selectRows } from "#server/platform/database/select-rows.ts";

export const milliseconds = (time: SQL) => sql`floor(extract(epoch from ${time}) * 1000)::float8`;

/** Whether any of these holds the search, in which % and _ are only themselves. */
export function matches(search: string | undefined, ...texts: SQL[]): SQL {
  if (!search) return sql`true`;
  const pattern = `%${search.replace(/[\\%_]/g, "\\$&")}%`;
  return sql`(${sql.join(
    texts.map((text) => sql`${text} ilike ${pattern}`),
    sql` or `,
  )})`;
}

/** A table of the console, which is read a page at a time or exported whole. */
export interface Listing<Row> {
  row: z.ZodMiniType<Row> & { shape: Record<string, object> };
  /** The table, with only the joins and conditions that decide which rows there are. */
  from: SQL;
  /** The table's alias in `from`, `columns`, `joins` and `order`. */
  alias: string;
  order: SQL;
  columns: SQL;
  /** What only `columns` needs. It is done for the rows of one page alone. */
  joins?: SQL;
}

export function readRows<Row>(db: Db, listing: Listing<Row>, range = sql``): Promise<Row[]> {
  const { row, from, order, columns, joins = sql`` } = listing;
  const alias = sql.identifier(listing.alias);
  return selectRows(
    db,
    row,
    sql`select ${columns} from (select ${alias}.* from ${from} order by ${order} ${range}) ${alias}
        ${joins} order by ${order}`,
  );
}

export async function readPage<Row>(db: Db, listing: Listing<Row>, { page = "1" }: PageQuery) {
  const range = sql`limit ${PAGE_SIZE} offset ${(Number(page) - 1) * PAGE_SIZE}`;
  const [rows, total] = await Promise.all([
    readRows(db, listing, range),
    countOf(db, listing.from),
  ]);
  return { rows, total };
}

export async function countOf(db: Db, from: SQL): Promise<number> {
  const [found] = await selectRows(
    db,
    z.object({ count: z.number() }),
    sql`select count(*)::int as count from ${from}`,
  );
  return found?.count ?? 0;
}
