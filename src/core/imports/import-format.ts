import type { Mood } from "#core/journal/mood.ts";
import type { Edit } from "#core/records/edit.ts";
import type { SyncRecord } from "#core/records/record.ts";

const MEGABYTE = 1024 * 1024;

export const MAX_TABLE_BYTES = 20 * MEGABYTE;

/** `texts` are the files that are read, as against the media that are only passed on. */
export const ARCHIVE_LIMITS = { entries: 100_000, texts: 1000, textBytes: 100 * MEGABYTE };

export const DATE_ORDERS = ["day-first", "month-first"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** What the member has said about a file that could be read in several ways. */
export interface Answers {
  dateOrder?: DateOrder | undefined;
  /** By `MoodName.key`. A name without a mood becomes a tag. */
  moods?: ReadonlyMap<string, Mood | undefined>;
}

/** Given a share from 0 to 1. It is awaited, so it can let a page breathe or throw to stop. */
export type OnProgress = (share: number) => unknown;

export interface ImportOptions extends Answers {
  /** The member's zone, for a format that gives instants or times without one. */
  zone: string;
  /** Epoch milliseconds. */
  now: number;
  onProgress?: OnProgress;
}

/** Problems and reasons are codes, which the screen translates and the command words. */
export type ImportProblem =
  | "too-large"
  | "unknown-format"
  | "not-json"
  | "newer-version"
  | "calendar-too-large"
  | "damaged-archive"
  | "archive-too-large"
  | "nothing-in-archive"
  | "files-too-large"
  | "export-too-large"
  | "damaged-export"
  | "damaged-attachment"
  | "several-exports"
  | "workbook"
  | "table-too-large"
  | "table-cut-short"
  | "table-not-utf8"
  | "missing-column"
  | "ambiguous-dates";

export interface Refusal {
  problem: ImportProblem;
  /** A name within an archive. */
  file?: string;
  line?: number | undefined;
  column?: string;
  /** The date that reads both ways. */
  value?: string;
}

export type SkipReason =
  | "damaged"
  | "not-a-calendar"
  | "not-an-event"
  | "no-start"
  | "bad-date"
  | "ends-before-start"
  | "unknown-zone"
  | "bad-rule"
  | "too-frequent"
  | "too-large"
  | "not-utf8"
  | "unreadable"
  | "cut-short"
  | "cancelled"
  | "replaced"
  | "unknown-table"
  | "bad-quotes"
  | "extra-cells"
  | "bad-day"
  | "bad-number"
  | "no-title"
  | "no-task-above"
  | "unknown-row"
  | "abandoned"
  | "repeated"
  | "too-long"
  | "file-missing"
  | "file-too-large"
  | "file-unreadable"
  | "file-unused"
  | "not-exported";

export interface Skipped {
  /** Counted from 1, in the file's order. `file` is a name within an archive. */
  where: { unit: "record" | "line" | "file"; number: number; file?: string };
  reason: SkipReason;
  title?: string;
}

/** A mood as another app names it. */
export interface MoodName {
  key: string;
  name: string;
  count: number;
  mood: Mood | undefined;
  /** One that the app comes with, whose meaning is known. */
  isDefault: boolean;
}

export interface ImportFile {
  bytes: Uint8Array;
  name?: string | undefined;
  /** Epoch milliseconds. */
  savedAt?: number | undefined;
  isArchived?: boolean;
}

export interface ArchivedFile {
  /** With its folders. */
  name: string;
  size: number;
  savedAt: number;
  /** Unpacks it, and fails if it is damaged. */
  open(): Promise<Blob>;
}

export interface AttachedFile extends ArchivedFile, Pick<Skipped, "where"> {
  /** The type of a file from our own export, which is stored as it is. Others are cleaned first. */
  storedAs?: string;
}

export interface Readable {
  format: string;
  edits: Edit[];
  skipped: Skipped[];
  moods?: MoodName[];
  /** The content of the attachments among `edits`, by their ids. */
  files?: Map<string, AttachedFile>;
  /** A table's last line, if it ends as one would that was cut inside its last cell. */
  mayBeCutAt?: Skipped["where"] | undefined;
  /**
   * The records whose imported children the file gives in full. One that an earlier import made
   * under them, and that no edit names now, has left the source.
   */
  complete?: string[];
  /** The records that have taken over some of a complete record's children. */
  heirsOf?: (record: SyncRecord) => string[];
  /** Whether a record differs from the file's, for a format that leaves no fingerprints to tell by. */
  isEdited?: ((stored: SyncRecord) => boolean) | undefined;
  /** Tells a record that this very file was exported from. Its children stay as they are. */
  isOriginal?: (stored: SyncRecord) => boolean;
}

export type FormatReading = Refusal | Readable;

export interface ImportFormat {
  /** Refuses a file by its first bytes and its size, before the rest is read. */
  refuse?(head: Uint8Array, size: number): ImportProblem | undefined;
  /** Each gives undefined for a file that is not of this format, so that the next may try it. */
  read(file: ImportFile, options: ImportOptions): Promise<FormatReading | undefined>;
  readArchive?(
    files: readonly ArchivedFile[],
    options: ImportOptions,
  ): Promise<FormatReading | undefined>;
}
