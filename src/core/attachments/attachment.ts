import * as z from "zod/mini";
import { choice, commonFields, type Item, type Kind } from "#core/records/kind.ts";

const schema = z.object({
  ...commonFields,
  name: z.optional(z.string()),
  /** The media type that the adding device found in the content. */
  type: choice,
  size: z.optional(z.int().check(z.minimum(0))),
  /** A small JPEG in base64. As a field it shows offline on every device, and is erased with it. */
  thumbnail: z.optional(z.base64()),
});

export type AttachmentValues = z.infer<typeof schema>;
export type Attachment = Item<AttachmentValues>;

/** Describes one file. The bytes are stored under the same id, and travel by themselves. */
export const attachmentKind: Kind<AttachmentValues> = { name: "attachment", schema };

export function isAttachment({ kind }: { kind: string }): boolean {
  return kind === attachmentKind.name;
}
