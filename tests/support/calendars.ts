import type { Readable } from "#core/imports/import-format.ts";
import { listOccurrences } from "#core/imports/list-occurrences.ts";
import type { StoredRecords } from "#core/imports/plan-import.ts";
import { readImport } from "#core/imports/read-import.ts";
import { applyInMemory } from "#core/records/apply-in-memory.ts";
import { parentIdOf, type SyncRecord } from "#core/records/record.ts";
import { daySchema } from "#core/time/day.ts";

export type Content = string | Uint8Array;

export const fileOf = (content: Content) =>
  new Blob([typeof content === "string" ? content : content.slice()]);

/** It throws the problem of a file that is refused. */
export async function readingOf(content: Content): Promise<Readable> {
  const reading = await readImport(fileOf(content), { zone: "UTC", now: 0 });
  if ("problem" in reading) throw new Error(reading.problem);
  return reading;
}

/** Each occurrence as "title start end", by default through 2026. */
export function shownBy(records: Map<string, SyncRecord>, from = "2026-01-01", to = "2027-01-01") {
  const days = [daySchema.parse(from), daySchema.parse(to)] as const;
  const { occurrences, leftOut } = listOccurrences(records, ...days, "UTC");
  const short = (time: string) => time.replace(/^2026-|:00Z$/g, "");
  return [
    ...occurrences.map(({ title, start, end }) => `${title} ${short(start)} ${short(end)}`),
    ...leftOut.map((title) => `${title} is left out`),
  ];
}

/** What an empty account holds after importing this. */
export async function imported(content: Content) {
  const { edits, skipped } = await readingOf(content);
  const records = applyInMemory(edits, 0);
  return { records, skipped, reasons: skipped.map(({ reason }) => reason) };
}

export function storedIn(records: Map<string, SyncRecord>): StoredRecords {
  return {
    load: async (ids) => new Map([...records].filter(([id]) => ids.includes(id))),
    fileIds: async () => [],
    childrenOf: async (parentIds) =>
      [...records.values()]
        .filter((record) => parentIds.has(parentIdOf(record) ?? ""))
        .map(({ id }) => id),
  };
}

/** A VTIMEZONE with the rules of Central Europe, as Outlook writes them. */
export function centralEurope(name: string, year = "1601"): string {
  const part = (kind: string, hour: string, from: string, to: string, month: number) => [
    `BEGIN:${kind}`,
    `DTSTART:${year}0101T${hour}0000`,
    `TZOFFSETFROM:${from}`,
    `TZOFFSETTO:${to}`,
    `RRULE:FREQ=YEARLY;INTERVAL=1;BYDAY=-1SU;BYMONTH=${month}`,
    `END:${kind}`,
  ];
  return [
    "BEGIN:VTIMEZONE",
    `TZID:${name}`,
    ...part("STANDARD", "03", "+0200", "+0100", 10),
    ...part("DAYLIGHT", "02", "+0100", "+0200", 3),
    "END:VTIMEZONE",
  ].join("\r\n");
}
