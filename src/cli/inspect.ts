import { openAsBlob } from "node:fs";
import { stat } from "node:fs/promises";
import { basename } from "node:path";
import type { DateOrder, Skipped } from "#core/imports/import-format.ts";
import { listItems } from "#core/imports/list-items.ts";
import { listOccurrences } from "#core/imports/list-occurrences.ts";
import { readImport } from "#core/imports/read-import.ts";
import { applyInMemory } from "#core/records/apply-in-memory.ts";
import type { Day } from "#core/time/day.ts";
import { SetupError } from "#server/platform/config.ts";
import { describeRefusal, REASONS } from "./import-words.ts";

interface Options {
  zone?: string;
  from?: Day;
  to?: Day;
  dates?: DateOrder;
}

function checkWindow({ from, to }: Options): void {
  if (!from !== !to) throw new SetupError("Give both --from and --to, or neither.");
  if (from && to && to <= from) throw new SetupError("--to must be a later day than --from.");
}

async function openFile(path: string): Promise<File> {
  const stats = await stat(path);
  if (!stats.isFile()) throw new SetupError(`${path} is not a file.`);
  return new File([await openAsBlob(path)], basename(path), {
    lastModified: stats.mtime.getTime(),
  });
}

function describePlace({ file, unit, number }: Skipped["where"]): string {
  return [file, `${unit} ${number}`].filter(Boolean).join(", ");
}

export async function inspect(file: string, options: Options): Promise<void> {
  checkWindow(options);
  const { from, to, zone = Temporal.Now.timeZoneId() } = options;
  const now = Date.now();
  const reading = await readImport(await openFile(file), { zone, now, dateOrder: options.dates });
  if ("problem" in reading) throw new SetupError(describeRefusal(file, reading));

  const records = applyInMemory(reading.edits, now);
  const listed = from && to && listOccurrences(records, from, to, zone);
  const report = {
    format: reading.format,
    items: listItems(records, zone),
    skipped: reading.skipped.map(({ where, reason, title }) => ({
      where: describePlace(where),
      reason: REASONS[reason],
      title,
    })),
    files: reading.files?.size
      ? [...reading.files.values()].map(({ name, size }) => ({ name, size }))
      : undefined,
    mayBeCutAt: reading.mayBeCutAt && describePlace(reading.mayBeCutAt),
    moods: reading.moods?.map(({ name, count, mood = null }) => ({ name, count, mood })),
    occurrences: listed?.occurrences,
    leftOut: listed?.leftOut.length ? listed.leftOut : undefined,
  };
  console.log(JSON.stringify(report, null, 2));
}
