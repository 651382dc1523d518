import * as z from "zod/mini";
import { choice, commonFields, type Item, type Kind, readRecord } from "#core/records/kind.ts";
import type { RecordSummary } from "#core/records/record.ts";

const schema = z.object({
  ...commonFields,
  name: z.optional(z.string()),
  /** The media type that the adding device found in the content. */
  type: choice,
  size: z.optional(z.int().check(z.minimum(0))),
  /** A small JPEG in base64. As a field it shows offline on every device, and is erased with it. */
  thumbnail: z.optional(z.base64()),
  /** Its place among the files that were imported with it, whose ids tell nothing of that. */
  order: z.optional(z.int()),
});

export type AttachmentValues = z.infer<typeof schema>;
export type Attachment = Item<AttachmentValues>;

/** Describes one file. The bytes are stored under the same id, and travel by themselves. */
export const attachmentKind: Kind<AttachmentValues> = { name: "attachment", schema };

export function isAttachment({ kind }: { kind: string }): boolean {
  return kind === attachmentKind.name;
}

/** Nothing for another kind of record, or a tombstone. */
export function fileSizeOf(record: RecordSummary): number {
  return (isAttachment(record) && readRecord(attachmentKind, record).size) || 0;
}

/** Imported ones in their own order, and then the rest as they were added. */
export function inAttachedOrder<One extends Attachment>(attachments: readonly One[]): One[] {
  const placeOf = ({ order = Number.MAX_SAFE_INTEGER }: One) => order;
  return attachments.toSorted(
    (one, other) => placeOf(one) - placeOf(other) || (one.id < other.id ? -1 : 1),
  );
}
