import * as z from "zod/mini";
import { cleanValue } from "./clean-text.ts";
import { LIMITS } from "./limits.ts";
import { parseText } from "./long-text.ts";
import { isServerKind, recordSchema, type SyncRecord } from "./record.ts";

export const MAX_COPY_BYTES = 256 * 1024 * 1024;
const VERSION = 1;

const envelopeSchema = z.object({
  format: z.literal("dagbok"),
  version: z.int(),
  records: z.array(z.unknown()),
});

export type CopyProblem = "too-large" | "not-json" | "not-a-copy" | "newer-version";

export type CopyReading =
  | { problem: CopyProblem }
  /** `damaged` counts from 1, in the file's order. */
  | { records: SyncRecord[]; damaged: number[] };

export function isCopied({ erased, kind }: Pick<SyncRecord, "erased" | "kind">): boolean {
  return !erased && !isServerKind(kind);
}

/** Our own export. It carries ids, stamps and text state, so it merges as a device would. */
export function writeCopy(records: SyncRecord[], exportedAt: string, { indent = 1 } = {}): string {
  const copy = {
    format: "dagbok",
    version: VERSION,
    exportedAt,
    records: records.filter(isCopied),
  };
  return JSON.stringify(copy, null, indent);
}

function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== "object" || value === null) return false;
  return (
    depth >= LIMITS.fieldDepth || Object.values(value).some((inner) => isTooDeep(inner, depth + 1))
  );
}

function readCopiedRecord(input: unknown): SyncRecord | undefined {
  const record = recordSchema.safeParse(input).data;
  if (!record || !isCopied(record)) return undefined;

  // A copy is written with its own stamps, which skips the cleaning that other writes get.
  for (const field of Object.values(record.fields)) {
    if (isTooDeep(field.value)) return undefined;
    field.value = cleanValue(field.value);
  }
  for (const [name, { state }] of Object.entries(record.texts)) {
    const text = parseText(state);
    if (!text) return undefined;
    record.texts[name] = text;
  }
  return record;
}

export function readCopy(bytes: Uint8Array): CopyReading {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    return { problem: "not-json" };
  }

  const envelope = envelopeSchema.safeParse(json).data;
  if (!envelope) return { problem: "not-a-copy" };
  if (envelope.version > VERSION) return { problem: "newer-version" };

  const records = envelope.records.map(readCopiedRecord);
  return {
    records: records.filter((record) => record !== undefined),
    damaged: records.flatMap((record, index) => (record ? [] : [index + 1])),
  };
}
