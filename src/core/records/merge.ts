import { covers, joinHorizons } from "./horizon.ts";
import { mergeText } from "./long-text.ts";
import { joinValues } from "./objects.ts";
import type { Field, SyncRecord } from "./record.ts";

function laterField(current: Field, incoming: Field): Field {
  return incoming.stamp > current.stamp ? incoming : current;
}

/**
 * Joins two copies of a record: the higher stamp wins each field, and long texts merge.
 * A tombstone wins over a copy that it covers. A copy that holds more survives, and takes
 * the tombstone's `trashedAt` like any other field, so unseen words end in the trash at worst.
 */
export function mergeRecords(current: SyncRecord, incoming: SyncRecord): SyncRecord {
  const { id, kind } = current;
  const fields = joinValues(current.fields, incoming.fields, laterField);

  if (current.erased && incoming.erased) {
    return { id, kind, fields, texts: {}, erased: joinHorizons(current.erased, incoming.erased) };
  }
  if (current.erased && covers(current.erased, incoming)) return current;
  if (incoming.erased && covers(incoming.erased, current)) return { ...incoming, kind };

  return { id, kind, fields, texts: joinValues(current.texts, incoming.texts, mergeText) };
}
