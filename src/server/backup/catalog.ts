import { type SQL, sql } from "drizzle-orm";
import * as z from "zod";
import type { Db } from "#server/platform/database/database.ts";
import { selectRows } from "#server/platform/database/select-rows.ts";

const tableSchema = z.object({
  name: z.string(),
  columns: z.array(
    z.object({ name: z.string(), type: z.string(), sequence: z.string().nullable() }),
  ),
});
export type Table = z.infer<typeof tableSchema>;

export function tableName(name: string): SQL {
  return sql`public.${sql.identifier(name)}`;
}

export function commaList(parts: SQL[]): SQL {
  return sql.join(parts, sql`, `);
}

/** Asked of the database itself, so that a new table or column cannot be forgotten. */
export function listTables(db: Db): Promise<Table[]> {
  return selectRows(
    db,
    tableSchema,
    sql`select relname as name,
          json_agg(json_build_object(
            'name', attname,
            'type', format_type(atttypid, atttypmod),
            'sequence', pg_get_serial_sequence(attrelid::regclass::text, attname)
          ) order by attnum) as columns
        from pg_class join pg_attribute on attrelid = pg_class.oid
        where relnamespace = 'public'::regnamespace and relkind in ('r', 'p')
          and not relispartition and attnum > 0 and not attisdropped and attgenerated = ''
        group by relname order by relname`,
  );
}

/** Lets tables load in any order. Adding the keys back checks every row. */
export async function withoutForeignKeys(transaction: Db, load: () => Promise<void>) {
  const keys = await selectRows(
    transaction,
    z.object({ owner: z.string(), name: z.string(), definition: z.string() }),
    sql`select conrelid::regclass::text as owner, conname as name,
          pg_get_constraintdef(oid) as definition
        from pg_constraint
        where contype = 'f' and conparentid = 0 and connamespace = 'public'::regnamespace`,
  );
  for (const { owner, name } of keys) {
    await transaction.execute(
      sql`alter table ${sql.raw(owner)} drop constraint ${sql.identifier(name)}`,
    );
  }
  await load();
  for (const { owner, name, definition } of keys) {
    await transaction.execute(
      sql`alter table ${sql.raw(owner)} add constraint ${sql.identifier(name)} ${sql.raw(definition)}`,
    );
  }
}
