import type { Edit } from "./edit.ts";
import type { RecordKey } from "./edits.ts";
import { toTombstone } from "./horizon.ts";
import { mergeRecords } from "./merge.ts";
import type { SyncRecord } from "./record.ts";

export function erase({ id, kind }: RecordKey): Edit {
  return { id, kind, decide: (stored) => stored && { whole: toTombstone(stored) } };
}

/** Takes in a record from our own export, with its stamps, as if a device had sent it. */
export function mergeCopy(copy: SyncRecord): Edit {
  return {
    id: copy.id,
    kind: copy.kind,
    decide: (stored) => ({ whole: stored ? mergeRecords(stored, copy) : copy }),
  };
}
