import { and, eq, isNull } from "drizzle-orm";
import { type Attachment, attachmentKind } from "#core/attachments/attachment.ts";
import { readRecord } from "#core/records/kind.ts";
import type { Db } from "#server/platform/database/database.ts";
import { records, toRecord } from "#server/sync/tables.ts";
import { refusal } from "./refusals.ts";
import type { FileKey } from "./tables.ts";

/** Another member's attachment is refused as one that does not exist. */
export async function findAttachment(db: Db, { userId, id }: FileKey): Promise<Attachment> {
  const [row] = await db
    .select()
    .from(records)
    .where(
      and(
        eq(records.userId, userId),
        eq(records.id, id),
        eq(records.kind, attachmentKind.name),
        isNull(records.erased),
      ),
    );
  if (!row) throw refusal("no-attachment");
  return readRecord(attachmentKind, toRecord(row));
}
