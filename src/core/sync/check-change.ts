import { findKind } from "#core/kinds.ts";
import { cleanText } from "#core/records/clean-text.ts";
import { isSnapshot } from "#core/records/horizon.ts";
import { commonFields, setOf } from "#core/records/kind.ts";
import { byteLength, LIMITS } from "#core/records/limits.ts";
import { parseText } from "#core/records/long-text.ts";
import type { LongText, SyncRecord } from "#core/records/record.ts";
import { type Change, changeSchema, type RefusalReason } from "./protocol.ts";

export interface Refusal {
  outcome: "refused";
  reason: RefusalReason;
  field?: string;
}

export interface CheckedChange {
  record: SyncRecord;
  whole: boolean;
}

export function refuse(reason: RefusalReason, field?: string): Refusal {
  return { outcome: "refused", reason, ...(field !== undefined && { field }) };
}

function isStorable(value: unknown, depth: number): boolean {
  if (typeof value === "string") return cleanText(value) === value;
  if (typeof value === "number") return Number.isFinite(value);
  if (typeof value !== "object" || value === null) return value !== undefined;
  return (
    depth < LIMITS.fieldDepth &&
    Object.entries(value).every(
      ([key, inner]) =>
        key !== "__proto__" && cleanText(key) === key && isStorable(inner, depth + 1),
    )
  );
}

function fitsKind(kindName: string, name: string, value: unknown): boolean {
  if (value === null) return true;
  if (name === "trashedAt" || name === "parentId")
    return commonFields[name].safeParse(value).success;

  const kind = findKind(kindName);
  if (!kind) return true;
  if (kind.texts?.includes(name) || kind.sets?.includes(name)) return false;
  const set = setOf(name);
  return kind.schema.safeParse(set ? { [set]: [value] } : { [name]: value }).success;
}

function checkFields(change: Change): Refusal | undefined {
  for (const [name, { value }] of Object.entries(change.fields)) {
    if (!isStorable(value, 0) || !fitsKind(change.kind, name, value))
      return refuse("malformed", name);
    if (byteLength(JSON.stringify(value)) > LIMITS.fieldBytes) return refuse("too-large", name);
  }
  return undefined;
}

function isTombstone({ fields, texts, erased }: Change): boolean {
  return (
    Object.keys(texts).length === 0 &&
    Object.keys(fields).every((name) => name === "trashedAt") &&
    Object.values(erased?.texts ?? {}).every(isSnapshot)
  );
}

/** Refuses what no server state could make acceptable, and names the field where it can. */
export function checkChange(input: unknown): CheckedChange | Refusal {
  const change = changeSchema.safeParse(input).data;
  if (!change || (change.erased && !isTombstone(change))) return refuse("malformed");

  const refusal = checkFields(change);
  if (refusal) return refusal;

  const texts: Record<string, LongText> = {};
  for (const [name, state] of Object.entries(change.texts)) {
    if (state.length > LIMITS.textStateBytes) return refuse("too-large", name);
    const text = parseText(state);
    if (!text) return refuse("malformed", name);
    texts[name] = text;
  }

  const { id, kind, fields, erased } = change;
  return {
    record: { id, kind, fields, texts, ...(erased && { erased }) },
    whole: change.whole ?? false,
  };
}
