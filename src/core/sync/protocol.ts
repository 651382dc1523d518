import * as z from "zod/mini";
import { LIMITS } from "#core/records/limits.ts";
import {
  byName,
  fieldSchema,
  horizonSchema,
  idSchema,
  kindNameSchema,
  recordSchema,
} from "#core/records/record.ts";

/**
 * `position` is how far the device has read. `head` and `token` name the newest commit when it
 * was answered, which is past its own writes even while it is still paging through history.
 */
const cursorSchema = z.object({
  position: z.int().check(z.minimum(0)),
  head: z.int().check(z.minimum(0)),
  token: z.string().check(z.maxLength(64)),
});
export type Cursor = z.infer<typeof cursorSchema>;

/** The unsent part of a record. With `whole`, all that the device holds of it. */
export const changeSchema = z.object({
  id: idSchema,
  kind: kindNameSchema,
  fields: byName(fieldSchema),
  /** Whole Yjs states in base64. */
  texts: byName(z.string()),
  whole: z.optional(z.boolean()),
  erased: z.optional(horizonSchema),
});
export type Change = z.infer<typeof changeSchema>;

export const syncRequestSchema = z.object({
  cursor: z.nullable(cursorSchema),
  // Each is checked by itself, so that one bad change does not stop the others.
  changes: z
    .array(z.union([changeSchema, z.unknown()]))
    .check(z.maxLength(LIMITS.changesPerRequest)),
});
export type SyncRequest = z.infer<typeof syncRequestSchema>;

export type RefusalReason = "malformed" | "too-large" | "wrong-kind" | "read-only";
export type HoldReason = "subscription" | "quota";

const outcomeSchema = z.discriminatedUnion("outcome", [
  z.object({ outcome: z.literal("accepted") }),
  /** A stamp is over five minutes ahead: restamp and send again. */
  z.object({ outcome: z.literal("ahead") }),
  /** The record is erased: send it whole to restore it. */
  z.object({ outcome: z.literal("erased") }),
  /** Not now. The reason is a `HoldReason`, or one from a newer server. */
  z.object({ outcome: z.literal("held"), reason: z.string() }),
  /** Never as it is. The reason is a `RefusalReason`, or one from a newer server. */
  z.object({ outcome: z.literal("refused"), reason: z.string(), field: z.optional(z.string()) }),
]);
export type Outcome = z.infer<typeof outcomeSchema>;

const pageSchema = z.object({
  status: z.literal("ok"),
  serverTime: z.number(),
  /** One for each change, in order. */
  outcomes: z.array(outcomeSchema),
  /** What changed since the cursor, and the present state of each record that was sent. */
  records: z.array(recordSchema),
  cursor: cursorSchema,
});
export type Page = z.infer<typeof pageSchema>;

export const syncResponseSchema = z.discriminatedUnion("status", [
  pageSchema,
  /** The server has lost writes. Nothing was applied: offer everything and start over. */
  z.object({ status: z.literal("unknown-cursor") }),
]);
export type SyncResponse = z.infer<typeof syncResponseSchema>;
