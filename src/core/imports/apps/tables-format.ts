import { unpack } from "#core/imports/archive.ts";
import {
  type FormatReading,
  type ImportFile,
  type ImportFormat,
  type ImportOptions,
  MAX_TABLE_BYTES,
  type Readable,
  type Skipped,
} from "#core/imports/import-format.ts";
import { findHeader, type Header, readRows } from "#core/imports/tables/read-table.ts";
import { lineIn, skippedRow, type Table } from "#core/imports/tables/table.ts";
import type { Edit } from "#core/records/edit.ts";
import { cronometer } from "./cronometer.ts";
import { daylio } from "./daylio.ts";
import { tickTick } from "./ticktick.ts";
import { todoist } from "./todoist.ts";

const APPS = [daylio, todoist, tickTick, cronometer];

const TELLING_COLUMNS = 3;

const appOf = (has: Header["has"]) =>
  APPS.find(({ needs, alsoHas }) => [...needs, ...alsoHas].filter(has).length >= TELLING_COLUMNS);

function recognise(bytes: Uint8Array) {
  const header = findHeader(bytes, (has) => appOf(has) !== undefined);
  const app = header && appOf(header.has);
  return header && app && { header, app };
}

async function read(
  file: ImportFile,
  options: ImportOptions,
  siblings: string[] = [],
): Promise<FormatReading | undefined> {
  const { header, app } = recognise(file.bytes) ?? {};
  if (!header || !app) return undefined;
  const column = app.needs.find((name) => !header.has(name));
  if (column) return { problem: "missing-column", column };
  if (file.bytes.length > MAX_TABLE_BYTES) return { problem: "table-too-large" };
  const pause = () => options.onProgress?.(0);
  const parsed = await readRows(file.bytes, header, pause);
  if ("problem" in parsed) return parsed;
  const { rows: all, unfinishedLine } = parsed;

  const skipped = all.flatMap((row) => (row.fault ? skippedRow(file, row, row.fault) : []));
  const table: Table = {
    file,
    siblings,
    rows: all.flatMap((row, index) => {
      if (row.fault) return [];
      return all[index - 1]?.fault ? { ...row, followsFault: true } : row;
    }),
    pause,
    skip: (...why) => skipped.push(skippedRow(file, ...why)),
    advance: (index) => options.onProgress?.(index / all.length),
  };
  const reading = await app.read(table, options);
  skipped.sort((one, other) => one.where.number - other.where.number);
  const mayBeCutAt = unfinishedLine ? lineIn(file, unfinishedLine) : undefined;
  return "problem" in reading ? reading : { ...reading, skipped, mayBeCutAt, format: app.name };
}

/** The CSV of any app that we know, or a zip of them, as Todoist's backup is. */
export const tablesFormat: ImportFormat = {
  refuse: (head, size) =>
    size > MAX_TABLE_BYTES && recognise(head) ? "table-too-large" : undefined,
  read,
  async readArchive(archive, options) {
    const wanted = archive.filter(({ name }) => /\.(csv|tsv)$/i.test(name));
    const files = await unpack(wanted, () => options.onProgress?.(0));
    if ("problem" in files) return files;

    let whole: Readable | undefined;
    const skipped: Skipped[] = [];
    const edits = new Map<string, Edit>();
    for (const [index, file] of files.entries()) {
      const onProgress = (share: number) => options.onProgress?.((index + share) / files.length);
      const siblings = wanted.flatMap(({ name }) => (name === file.name ? [] : name));
      const reading = await read(file, { ...options, onProgress }, siblings);
      const where = (number: number) => ({ unit: "record", number, file: file.name }) as const;
      if (reading && "problem" in reading) return { ...reading, file: file.name };
      if (!reading) {
        skipped.push({ where: where(1), reason: "unknown-table" });
        continue;
      }

      for (const each of reading.skipped) skipped.push(each);
      for (const [place, edit] of reading.edits.entries()) {
        if (edits.has(edit.id)) skipped.push({ where: where(place + 1), reason: "repeated" });
        else edits.set(edit.id, edit);
      }
      const moods = [...(whole?.moods ?? []), ...(reading.moods ?? [])];
      whole = { ...reading, moods, mayBeCutAt: whole?.mayBeCutAt ?? reading.mayBeCutAt };
    }
    return whole && { ...whole, edits: [...edits.values()], skipped };
  },
};
