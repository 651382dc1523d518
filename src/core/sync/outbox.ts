import { dequal } from "dequal/lite";
import type { AppliedEdit } from "#core/records/edit.ts";
import { filterValues, mapValues } from "#core/records/objects.ts";
import { parentIdOf, type SyncRecord } from "#core/records/record.ts";
import type { Change, Outcome } from "./protocol.ts";

/** Stands for every field when a refusal names none. */
export const WHOLE_RECORD = "*";

/** What of one record the server has not acknowledged. The values are in the record itself. */
export interface OutboxEntry {
  id: string;
  /** The fields and texts that were written on this device. */
  names: string[];
  /** Send all of the record: an offer, a revival or a tombstone. */
  whole: boolean;
  /** The reason for each name that the server will never accept as it is. */
  setAside: Record<string, string>;
  /** The parent that an erased record had, which its tombstone no longer names. */
  erasedFrom?: string;
}

/** A new value deserves a new try, so writing takes a name out of the set-aside ones. */
export function withEdit(
  entry: OutboxEntry | undefined,
  applied: AppliedEdit,
  before?: SyncRecord,
): OutboxEntry {
  const { id, erased } = applied.record;
  if (erased) {
    const erasedFrom = before && parentIdOf(before);
    return { id, names: [], whole: true, setAside: {}, ...(erasedFrom && { erasedFrom }) };
  }
  return {
    id,
    names: [...new Set([...(entry?.names ?? []), ...applied.names])],
    whole: applied.whole || (entry?.whole ?? false),
    setAside: filterValues(
      entry?.setAside ?? {},
      (_, name) => name !== WHOLE_RECORD && !applied.names.includes(name),
    ),
  };
}

/** Undefined when all that is unsent has been set aside. */
export function toChange(record: SyncRecord, entry: OutboxEntry): Change | undefined {
  const isDue = (_: unknown, name: string) =>
    (entry.whole || entry.names.includes(name)) && !(name in entry.setAside);
  const fields = filterValues(record.fields, isDue);
  const texts = mapValues(filterValues(record.texts, isDue), (text) => text.state);

  const isEmpty = !entry.whole && Object.keys({ ...fields, ...texts }).length === 0;
  if (isEmpty || WHOLE_RECORD in entry.setAside) return undefined;
  return {
    id: record.id,
    kind: record.kind,
    fields,
    texts,
    ...(entry.whole && { whole: true }),
    ...(record.erased && { erased: record.erased }),
  };
}

function isAsSent(record: SyncRecord, sent: Change, name: string): boolean {
  return name in record.texts
    ? record.texts[name]?.state === sent.texts[name]
    : record.fields[name]?.stamp === sent.fields[name]?.stamp;
}

/**
 * The entry after the server's answer, or undefined if nothing is left. An answer counts only
 * for the very values that were sent: the member may have written more meanwhile.
 */
export function withOutcome(
  entry: OutboxEntry,
  record: SyncRecord,
  sent: Change,
  outcome: Outcome,
): OutboxEntry | undefined {
  if (outcome.outcome === "refused") {
    const { field, reason } = outcome;
    if (field === undefined) {
      const unchanged = dequal(toChange(record, entry), sent);
      return unchanged
        ? { ...entry, setAside: { ...entry.setAside, [WHOLE_RECORD]: reason } }
        : entry;
    }
    if (!isAsSent(record, sent, field)) return entry;
    const names = [...new Set([...entry.names, field])];
    return { ...entry, names, setAside: { ...entry.setAside, [field]: reason } };
  }
  if (outcome.outcome !== "accepted") return entry;

  const names = entry.names.filter((name) => !isAsSent(record, sent, name));
  const wholeIsDone =
    sent.whole === true &&
    dequal(sent.erased, record.erased) &&
    Object.keys({ ...record.fields, ...record.texts }).every(
      (name) => entry.names.includes(name) || isAsSent(record, sent, name),
    );
  const whole = entry.whole && !wholeIsDone;
  return names.length > 0 || whole ? { ...entry, names, whole } : undefined;
}
