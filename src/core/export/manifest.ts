import * as z from "zod/mini";
import { MAX_COPY_BYTES } from "#core/records/copy-file.ts";
import { LIMITS } from "#core/records/limits.ts";
import { idSchema } from "#core/records/record.ts";

export const MANIFEST_NAME = "dagbok-export.json";
export const EXPORT_FORMAT = "dagbok-export";
export const EXPORT_VERSION = 1;

/** What one zip may hold. The export starts another zip before it would pass one of these. */
export const EXPORT_LIMITS = {
  recordBytes: MAX_COPY_BYTES,
  files: 80_000,
  fileBytes: LIMITS.fileBytesPerAccount,
};
export type ExportLimits = typeof EXPORT_LIMITS;

/** Read first, since a newer version may have changed all the rest. */
export const manifestHeadSchema = z.object({ format: z.literal(EXPORT_FORMAT), version: z.int() });

const fileSchema = z.object({ id: idSchema, path: z.string(), size: z.int(), sha256: z.string() });
export type ListedFile = z.infer<typeof fileSchema>;

export const manifestSchema = z.extend(manifestHeadSchema, {
  exportedAt: z.string(),
  /** Paths. Each is a whole copy file. */
  records: z.array(z.string()),
  files: z.array(fileSchema),
});
export type Manifest = z.infer<typeof manifestSchema>;
