import * as z from "zod/mini";
import { idSchema } from "#core/records/record.ts";

export const FILE_PATHS = {
  content: "/api/v1/files/content",
  offers: "/api/v1/files/offers",
  parts: "/api/v1/files/parts",
} as const;

/** The most that a cut-off upload sends twice. */
export const PART_BYTES = 512 * 1024;

export const offerSchema = z.object({ id: idSchema, size: z.int().check(z.minimum(1)) });
export type Offer = z.infer<typeof offerSchema>;

const inQuery = (minimum: number) =>
  z.pipe(z.coerce.number<string>(), z.int().check(z.minimum(minimum)));

export const partSchema = z.object({
  id: idSchema,
  size: inQuery(1),
  offset: inQuery(0),
  /** Of the whole file. */
  sha256: z.string().check(z.regex(/^[0-9a-f]{64}$/)),
});
export type Part = z.infer<typeof partSchema>;

export const uploadStateSchema = z.discriminatedUnion("status", [
  z.object({ status: z.literal("stored") }),
  /** Send the part that starts at `offset`. */
  z.object({ status: z.literal("wanted"), offset: z.int() }),
]);
export type UploadState = z.infer<typeof uploadStateSchema>;

/** Why a file can never be attached as it is. */
export const FILE_PROBLEMS = ["empty", "file-too-large", "damaged-photo", "unknown-photo"] as const;
export type FileProblem = (typeof FILE_PROBLEMS)[number];

/** Why a file cannot be had just now. */
export type FetchProblem = "offline" | "not-uploaded" | "signed-out" | "failed";

export async function checksumOf(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
