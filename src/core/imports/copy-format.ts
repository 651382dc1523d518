import { readCopy } from "#core/records/copy-file.ts";
import type { ImportFormat } from "./import-format.ts";
import { readCopied } from "./read-copied.ts";

export function startsAsJsonObject(bytes: Uint8Array): boolean {
  return /^\s*\{/.test(new TextDecoder().decode(bytes.subarray(0, 100)));
}

export const copyFormat: ImportFormat = {
  async read({ bytes }, { onProgress }) {
    if (!startsAsJsonObject(bytes)) return undefined;
    const copy = readCopy(bytes);
    if ("problem" in copy) {
      return copy.problem === "not-a-copy" ? undefined : { problem: copy.problem };
    }
    return {
      format: "dagbok",
      ...(await readCopied(copy.records, { bringsBackErased: false }, () => onProgress?.(1))),
      skipped: copy.damaged.map((number) => ({
        where: { unit: "record", number },
        reason: "damaged",
      })),
    };
  },
};
