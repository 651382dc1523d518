import { applyEdit, type Edit, type EditContext } from "#core/records/edit.ts";
import { editText, openText, saveText } from "#core/records/long-text.ts";
import { mapValues } from "#core/records/objects.ts";
import type { LongText, SyncRecord } from "#core/records/record.ts";
import { formatStamp, type Stamp } from "#core/records/stamp.ts";
import type { Change } from "#core/sync/protocol.ts";

/** The same id in every run. They sort as their numbers do. */
export function idOf(number: number): string {
  return `00000000-0000-7000-8000-${String(number).padStart(12, "0")}`;
}

export function stampAt(time: number, device = "a"): Stamp {
  return formatStamp(time, 0, device.padStart(12, "0"));
}

export function stamped(values: Record<string, unknown>, time: number, device?: string) {
  return mapValues(values, (value) => ({ value, stamp: stampAt(time, device) }));
}

/** The text after someone has edited `before` until it reads `plain`. */
export function typed(plain: string, before?: LongText): LongText {
  const document = openText(before?.state);
  editText(document, plain);
  return saveText(document);
}

export function recordOf(parts: Partial<SyncRecord> = {}): SyncRecord {
  return { id: idOf(1), kind: "entry", fields: {}, texts: {}, ...parts };
}

export function changeOf(parts: Partial<SyncRecord> = {}): Change {
  const record = recordOf(parts);
  return { ...record, texts: mapValues(record.texts, (text) => text.state) };
}

export function wholeChangeOf(record: SyncRecord): Change {
  return { ...changeOf(record), whole: true };
}

export const TRASHED_AT = "2026-03-05T12:00:00.000Z";

let time = 1_000_000;

/** Each stamp is later than the one before. */
export const editContext: EditContext = { now: TRASHED_AT, nextStamp: () => stampAt(++time) };

/** The record after each of `edits` in turn. */
export function edited(stored: SyncRecord | undefined, ...edits: Edit[]): SyncRecord {
  let record = stored;
  for (const edit of edits) record = applyEdit(record, edit, editContext)?.record ?? record;
  if (!record) throw new Error("The edits made no record");
  return record;
}
