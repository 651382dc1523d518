import { coversText } from "#core/records/horizon.ts";
import { mergeText } from "#core/records/long-text.ts";
import { mergeRecords } from "#core/records/merge.ts";
import { filterValues, joinValues } from "#core/records/objects.ts";
import { type Horizon, type SyncRecord, trashedAt } from "#core/records/record.ts";
import type { Stamp } from "#core/records/stamp.ts";
import type { OutboxEntry } from "./outbox.ts";

export interface LocalState {
  record: SyncRecord;
  /** Undefined once nothing is left to send. */
  entry: OutboxEntry | undefined;
}

/** A value that was erased had reached the server, even if its reply was lost. */
function hasUnsentEdit(record: SyncRecord, entry: OutboxEntry, horizon: Horizon): boolean {
  return entry.names.some((name) => {
    const text = record.texts[name];
    if (text) return !coversText(horizon, name, text);
    if (name === "trashedAt" && trashedAt(record)) return false;
    return record.fields[name]?.stamp !== horizon.stamps[name];
  });
}

function revive(
  record: SyncRecord,
  entry: OutboxEntry,
  horizon: Horizon,
  nextStamp: () => Stamp,
): LocalState {
  // The member's own last word stands: an edit that they then trashed goes back to the trash.
  const own = entry.names.includes("trashedAt") ? record.fields.trashedAt : undefined;
  const outranksDeletion = own !== undefined && own.stamp > (horizon.stamps.trashedAt ?? "");
  const field = outranksDeletion ? own : { value: own?.value ?? null, stamp: nextStamp() };
  return {
    record: { ...record, fields: { ...record.fields, trashedAt: field } },
    entry: { ...entry, whole: true, names: [...new Set([...entry.names, "trashedAt"])] },
  };
}

/** What the device keeps when the server sends a record that has something unsent. */
export function reconcile(
  local: SyncRecord,
  entry: OutboxEntry,
  remote: SyncRecord,
  nextStamp: () => Stamp,
): LocalState {
  if (local.kind !== remote.kind) return { record: local, entry };

  // A tombstone waits for the server's verdict, whose reply carries the record if it survives.
  if (local.erased) return { record: local, entry };

  if (remote.erased && hasUnsentEdit(local, entry, remote.erased)) {
    return revive(local, entry, remote.erased, nextStamp);
  }

  const base = entry.whole ? mergeRecords(remote, local) : remote;
  if (base.erased) return { record: base, entry: undefined };

  const isUnsent = (_: unknown, name: string) => entry.names.includes(name);
  return {
    record: {
      ...base,
      fields: { ...base.fields, ...filterValues(local.fields, isUnsent) },
      texts: joinValues(filterValues(local.texts, isUnsent), base.texts, mergeText),
    },
    entry,
  };
}
