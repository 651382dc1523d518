import {
  type Attachment,
  attachmentKind,
  inAttachedOrder,
  isAttachment,
} from "#core/attachments/attachment.ts";
import { readRecord } from "#core/records/kind.ts";
import { parentIdOf, trashedAt } from "#core/records/record.ts";
import { type DeviceDatabase, INDEXES } from "#web/store/database.ts";

/** With more parents than this, reading every attachment is quicker than looking each one up. */
const FEW_PARENTS = 100;

/** In their order, wherever their parents are, and without those that are in the trash themselves. */
export async function readAttachments(
  db: DeviceDatabase,
  parentIds: string[],
): Promise<Attachment[]> {
  const candidates =
    parentIds.length > FEW_PARENTS
      ? db.records.where("kind").equals(attachmentKind.name)
      : db.records.where(INDEXES.parentId).anyOf(parentIds);
  const wanted = new Set<string | undefined>(parentIds);
  const attachments = (await candidates.toArray())
    .filter(
      (record) => isAttachment(record) && wanted.has(parentIdOf(record)) && !trashedAt(record),
    )
    .map((record) => readRecord(attachmentKind, record));
  return inAttachedOrder(attachments);
}
