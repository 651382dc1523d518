import { applyEdit, type Edit } from "./edit.ts";
import type { SyncRecord } from "./record.ts";
import { EARLIEST_STAMP, stampAfter } from "./stamp.ts";

const DEVICE = "000000000000";

/** The records that an empty device would hold after writing these edits. */
export function applyInMemory(edits: Edit[], now: number): Map<string, SyncRecord> {
  let last = EARLIEST_STAMP;
  const context = {
    now: new Date(now).toISOString(),
    nextStamp() {
      last = stampAfter(last, now, DEVICE);
      return last;
    },
  };

  const records = new Map<string, SyncRecord>();
  for (const edit of edits) {
    const applied = applyEdit(records.get(edit.id), edit, context);
    if (applied) records.set(edit.id, applied.record);
  }
  return records;
}
