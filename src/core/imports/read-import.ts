import { MAX_COPY_BYTES } from "#core/records/copy-file.ts";
import { dayOneFormat } from "./apps/day-one.ts";
import { tablesFormat } from "./apps/tables-format.ts";
import { bytesOf, listArchive } from "./archive.ts";
import { calendarFormat } from "./calendar-format.ts";
import { copyFormat } from "./copy-format.ts";
import { exportFormat } from "./export-format.ts";
import type { FormatReading, ImportFormat, ImportOptions } from "./import-format.ts";
import { looksLikeZip } from "./looks-like-zip.ts";
import { workbookFormat } from "./workbook-format.ts";

/** Tried in order. A file is known by its content, never by its name. */
export const ALL_FORMATS: readonly ImportFormat[] = [
  exportFormat,
  copyFormat,
  dayOneFormat,
  calendarFormat,
  tablesFormat,
  workbookFormat,
];

export const MAX_IMPORT_BYTES = MAX_COPY_BYTES;
const HEAD_BYTES = 4096;

async function firstReading(
  formats: readonly ImportFormat[],
  read: (format: ImportFormat) => Promise<FormatReading | undefined> | undefined,
) {
  for (const format of formats) {
    const reading = await read(format);
    if (reading) return reading;
  }
  return undefined;
}

/** What importing a file would write, whatever its format. One over a limit is never read whole. */
export async function readImport(
  file: Blob & Partial<Pick<File, "name" | "lastModified">>,
  options: ImportOptions,
  formats = ALL_FORMATS,
): Promise<FormatReading> {
  const head = await bytesOf(file.slice(0, HEAD_BYTES));
  if (looksLikeZip(head)) {
    const files = await listArchive(file);
    if ("problem" in files) return files;
    const reading = await firstReading(formats, (format) => format.readArchive?.(files, options));
    return reading ?? { problem: "nothing-in-archive" };
  }

  const [problem] = formats.flatMap((format) => format.refuse?.(head, file.size) ?? []);
  if (problem) return { problem };
  if (file.size > MAX_IMPORT_BYTES) return { problem: "too-large" };

  const { name, lastModified: savedAt } = file;
  const whole = { name, savedAt, bytes: await bytesOf(file) };
  const reading = await firstReading(formats, (format) => format.read(whole, options));
  return reading ?? { problem: "unknown-format" };
}
