import * as z from "zod/mini";

type Query = (text: string, values?: unknown[]) => Promise<{ rows: unknown[] }>;

const TABLES = `
  select format('%I.%I', schemaname, tablename) as name from pg_tables
  where schemaname not in ('pg_catalog', 'information_schema') order by 1`;

/** The tables, the job queue's too, in which any row holds one of these texts. */
export async function tablesWith(query: Query, traces: string[]): Promise<string[]> {
  const found: string[] = [];
  for (const { name } of z
    .array(z.object({ name: z.string() }))
    .parse((await query(TABLES)).rows)) {
    const { rows } = await query(
      `select 1 from ${name} as stored, unnest($1::text[]) as trace
       where strpos(stored::text, trace) > 0 limit 1`,
      [traces],
    );
    if (rows.length > 0) found.push(name);
  }
  return found;
}
