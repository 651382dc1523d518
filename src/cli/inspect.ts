import { readFile, stat } from "node:fs/promises";
import type { ImportProblem, Skipped } from "#core/imports/import-format.ts";
import { listItems } from "#core/imports/list-items.ts";
import { type ImportReading, MAX_IMPORT_BYTES, readImport } from "#core/imports/read-import.ts";
import { applyInMemory } from "#core/records/apply-in-memory.ts";
import type { Day } from "#core/time/day.ts";
import { SetupError } from "#server/platform/config.ts";

const PROBLEMS: Record<ImportProblem, string> = {
  "too-large": `is larger than ${MAX_IMPORT_BYTES / 2 ** 20} MB`,
  "unknown-format": "is not in a format that Dagbók imports: its own copy file, as JSON in UTF-8",
  "not-json": "is not whole JSON in UTF-8. It may have been cut short or edited",
  "newer-version": "was made by a newer Dagbók. Update this one first",
};

const REASONS: Record<Skipped["reason"], string> = { damaged: "The record is damaged" };

interface Options {
  zone?: string;
  from?: Day;
  to?: Day;
}

function checkWindow({ from, to }: Options): void {
  if (!from !== !to) throw new SetupError("Give both --from and --to, or neither.");
  if (from && to && to <= from) throw new SetupError("--to must be a later day than --from.");
}

async function readImportFile(file: string, zone: string): Promise<ImportReading> {
  if ((await stat(file)).size > MAX_IMPORT_BYTES) return { problem: "too-large" };
  return readImport(await readFile(file), { zone });
}

export async function inspect(file: string, options: Options): Promise<void> {
  checkWindow(options);
  const reading = await readImportFile(file, options.zone ?? Temporal.Now.timeZoneId());
  if ("problem" in reading) throw new SetupError(`${file} ${PROBLEMS[reading.problem]}.`);

  const report = {
    format: reading.format,
    items: listItems(applyInMemory(reading.edits, Date.now())),
    skipped: reading.skipped.map(({ where, reason }) => ({
      where: `${where.unit} ${where.number}`,
      reason: REASONS[reason],
    })),
    // Only events occur, and no kind of record is one.
    ...(options.from && { occurrences: [] }),
  };
  console.log(JSON.stringify(report, null, 2));
}
