import { eventKind } from "#core/calendar/event.ts";
import { writeCalendar } from "#core/calendar/ics/write-calendar.ts";
import { toSeries } from "#core/calendar/series.ts";
import { entryKind } from "#core/journal/entry.ts";
import { readRecord } from "#core/records/kind.ts";
import type { Outlines } from "#core/records/outline.ts";
import { placementOf } from "#core/records/placement.ts";
import type { SyncRecord } from "#core/records/record.ts";
import { csvFile, csvLines } from "#core/text/csv.ts";
import { whenSchema } from "#core/time/day.ts";
import { DIARY_TABLES } from "./diary-tables.ts";
import { type Attached, entryMarkdown } from "./journal-markdown.ts";
import type { ExportWords } from "./words.ts";

export interface Shelf {
  outlines: Outlines;
  /** These records in this order, a few at a time. */
  pages(ids: string[]): AsyncIterable<SyncRecord[]>;
  attachedTo(id: string): Attached[];
  pause(): unknown;
}

export type NamedFile = [path: string, content: Blob];

export const READABLE_KINDS = [
  entryKind.name,
  eventKind.name,
  ...DIARY_TABLES.map(({ kind }) => kind),
];

/** Oldest first, and without what is in the trash. */
async function liveOfKind({ outlines, pause }: Shelf, kind: string) {
  const found: { id: string; year: string; order: string }[] = [];
  for (const outline of outlines.values()) {
    await pause();
    if (outline.kind !== kind || placementOf(outline, (id) => outlines.get(id)) !== "live")
      continue;
    const { date = "", time = "" } = whenSchema.safeParse(outline.fields.when?.value).data ?? {};
    found.push({ id: outline.id, year: date.slice(0, 4), order: `${date} ${time} ${outline.id}` });
  }
  return found.sort((one, other) => (one.order < other.order ? -1 : 1));
}

const idsOf = (found: { id: string }[]) => found.map(({ id }) => id);

/** Each page becomes a blob at once, which the browser may keep on disk. */
async function joinPages(
  head: string,
  pages: AsyncIterable<SyncRecord[]>,
  write: (page: SyncRecord[]) => string,
): Promise<Blob> {
  const parts = [new Blob([head])];
  for await (const page of pages) parts.push(new Blob([write(page)]));
  return new Blob(parts);
}

async function* journalFiles(shelf: Shelf, words: ExportWords): AsyncGenerator<NamedFile> {
  const entries = await liveOfKind(shelf, entryKind.name);
  const write = (record: SyncRecord) =>
    entryMarkdown(readRecord(entryKind, record), shelf.attachedTo(record.id), words);
  for (const year of new Set(entries.map((entry) => entry.year))) {
    const head = `# ${words.label("journal")} · ${year || words.label("undated")}\n`;
    const pages = shelf.pages(idsOf(entries.filter((entry) => entry.year === year)));
    const content = await joinPages(head, pages, (page) => page.map(write).join(""));
    yield [`journal/${year || "undated"}.md`, content];
  }
}

async function* calendarFile(shelf: Shelf, now: number): AsyncGenerator<NamedFile> {
  const events = [];
  for await (const page of shelf.pages(idsOf(await liveOfKind(shelf, eventKind.name)))) {
    events.push(...page.map((record) => readRecord(eventKind, record)));
  }
  // A calendar without an event is not valid.
  if (events.length === 0) return;
  yield ["calendar.ics", new Blob([await writeCalendar(toSeries(events), now, shelf.pause)])];
}

async function* diaryFiles(shelf: Shelf, words: ExportWords): AsyncGenerator<NamedFile> {
  for (const { path, kind, columns, rowOf } of DIARY_TABLES) {
    const head = csvFile([columns.map(words.label)], words.language);
    const write = (page: SyncRecord[]) => {
      const rows = page.map((record) => rowOf(record, words)).filter((row) => row !== undefined);
      return csvLines(rows, words.language);
    };
    yield [path, await joinPages(head, shelf.pages(idsOf(await liveOfKind(shelf, kind))), write)];
  }
}

/** The files for people and other programs. An import reads none of them. */
export async function* readableFiles(shelf: Shelf, words: ExportWords, now: number) {
  yield* journalFiles(shelf, words);
  yield* calendarFile(shelf, now);
  yield* diaryFiles(shelf, words);
}
