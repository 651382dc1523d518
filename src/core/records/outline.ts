import { filterValues } from "./objects.ts";
import { parentIdOf, type RecordSummary, type SyncRecord } from "./record.ts";

const KEPT_FIELDS = ["parentId", "trashedAt", "when", "size"];

/** Where a record lies and what it weighs, without its words, so a whole account fits in memory. */
export interface Outline extends RecordSummary {
  bytes: number;
}

export type Outlines = ReadonlyMap<string, Outline>;

export function outlineOf(record: SyncRecord, bytes: number): Outline {
  const fields = filterValues(record.fields, (_, name) => KEPT_FIELDS.includes(name));
  return { ...record, fields, texts: {}, bytes };
}

/** Nearest first. Concurrent moves can make a cycle, so each is visited once. */
export function ancestorsOf<Found extends RecordSummary>(
  record: Found,
  all: ReadonlyMap<string, Found>,
): Found[] {
  const line = new Set([record]);
  for (const each of line) {
    const parent = all.get(parentIdOf(each) ?? "");
    if (parent) line.add(parent);
  }
  return [...line].slice(1);
}
