import type { Edit } from "#core/records/edit.ts";

export interface ImportOptions {
  /** The member's zone, for a format that gives instants or times without one. */
  zone: string;
}

/** Problems and reasons are codes, which the screen translates and the command words. */
export type ImportProblem = "too-large" | "unknown-format" | "not-json" | "newer-version";

export interface Skipped {
  /** Counted from 1, in the file's order. */
  where: { unit: "record"; number: number };
  reason: "damaged";
}

export type FormatReading = { problem: ImportProblem } | { edits: Edit[]; skipped: Skipped[] };

export interface ImportFormat {
  name: string;
  /** Undefined when the file is not of this format, so that the next may try it. */
  read(bytes: Uint8Array, options: ImportOptions): FormatReading | undefined;
}
