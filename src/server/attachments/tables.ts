import { and, eq, exists, isNull, type SQL } from "drizzle-orm";
import { integer, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import type { Db } from "#server/platform/database/database.ts";
import { instant } from "#server/platform/database/instant.ts";
import { records } from "#server/sync/tables.ts";

/** One row for each attachment that may have bytes in the file store. */
export const files = pgTable(
  "files",
  {
    /** Not a foreign key: the row has to outlive a deleted account until its bytes are erased. */
    userId: text("user_id").notNull(),
    id: uuid("id").notNull(),
    /** What it takes of the account's room, from the start of its upload. */
    bytes: integer("bytes").notNull().default(0),
    /** When an upload was last let in. */
    admittedAt: instant("admitted_at"),
    /** Set while one process erases the bytes. */
    erasingSince: instant("erasing_since"),
  },
  (table) => [primaryKey({ columns: [table.userId, table.id] })],
);

export interface FileKey {
  userId: string;
  id: string;
}

export function isFile({ userId, id }: FileKey): SQL | undefined {
  return and(eq(files.userId, userId), eq(files.id, id));
}

/** A record in the trash still has its file. */
export function hasRecord(db: Db): SQL {
  return exists(
    db
      .select({ id: records.id })
      .from(records)
      .where(
        and(eq(records.userId, files.userId), eq(records.id, files.id), isNull(records.erased)),
      ),
  );
}
