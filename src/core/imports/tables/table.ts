import type {
  ImportFile,
  ImportOptions,
  Readable,
  Refusal,
  Skipped,
  SkipReason,
} from "#core/imports/import-format.ts";
import { fingerprint } from "#core/records/ids.ts";
import { type Day, dayAt } from "#core/time/day.ts";
import { mapPaced } from "#core/time/paced.ts";
import type { Row } from "./read-table.ts";

export interface Table {
  file: ImportFile;
  /** The names of the other tables in its zip. */
  siblings: readonly string[];
  /** Without those that could not be parted into cells. */
  rows: Row[];
  skip(row: Row, reason: SkipReason, title?: string): void;
  /** Call it for each row, so that a long file shows progress and can be cancelled. */
  advance(index: number): unknown;
  /** The same for work that is no progress through the rows. */
  pause(): unknown;
}

/** One app's CSV. */
export interface TableFormat {
  name: string;
  /** A header is this app's if it has three of these two lists' columns. */
  needs: string[];
  alsoHas: string[];
  read(table: Table, options: ImportOptions): Promise<Pick<Readable, "edits" | "moods"> | Refusal>;
}

/** The day on which the file was saved, or today if that is not known. */
export function savedDay(
  file: ImportFile,
  { zone, now }: Pick<ImportOptions, "zone" | "now">,
): Day {
  return dayAt(file.savedAt || now, { zone, dayStartsAt: "00:00" });
}

export function lineIn(file: ImportFile, number: number): Skipped["where"] {
  return { unit: "line", number, ...(file.isArchived && { file: file.name }) };
}

export function skippedRow(
  file: ImportFile,
  row: Row,
  reason: SkipReason,
  title?: string,
): Skipped {
  return { where: lineIn(file, row.line), reason, ...(title && { title }) };
}

/** Rows have no ids, so those that are alike are told apart by their order. */
export function keyMaker(): (...parts: string[]) => string[] {
  const counts = new Map<string, number>();
  return (...parts) => {
    const key = JSON.stringify(parts);
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return [...parts, String(counts.get(key))];
  };
}

/** Tells whether one of `keys` stands there more than once. */
export async function sharedAmong(keys: readonly string[][], pause: () => unknown) {
  const counts = new Map<string, number>();
  const count = (key: string) => counts.set(key, (counts.get(key) ?? 0) + 1);
  await mapPaced(keys, (key) => count(String(key)), pause);
  return (key: string[]) => (counts.get(String(key)) ?? 0) > 1;
}

/**
 * For rows that can leave a later file, whose order would hand one's record to another. Those
 * that share a key also go by their details: at worst a row then comes twice, and none is overwritten.
 */
export async function keysApart(
  rows: readonly { key: string[]; details: string[] }[],
  pause: () => unknown,
): Promise<string[][]> {
  const isShared = await sharedAmong(
    rows.map(({ key }) => key),
    pause,
  );
  const keyOf = keyMaker();
  return mapPaced(
    rows,
    ({ key, details }) => (isShared(key) ? keyOf(...key, fingerprint(details)) : keyOf(...key)),
    pause,
  );
}

/** Paragraphs of a note. One with a label is left out if it has no value. */
export function noteOf(...parts: (string | [label: string, value: string])[]): string {
  return parts
    .map((part) => (typeof part === "string" ? part : part[1] && part.join(": ")))
    .filter(Boolean)
    .join("\n\n");
}
