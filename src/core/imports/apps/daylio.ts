import { htmlToText } from "#core/calendar/ics/html-text.ts";
import type { MoodName } from "#core/imports/import-format.ts";
import { weekdayNamed } from "#core/imports/tables/month-names.ts";
import { type DateHints, readMoment, settleOrder } from "#core/imports/tables/read-date.ts";
import type { Row } from "#core/imports/tables/read-table.ts";
import { readTime } from "#core/imports/tables/read-time.ts";
import { keysApart, noteOf, type TableFormat } from "#core/imports/tables/table.ts";
import { entryKind } from "#core/journal/entry.ts";
import type { Edit } from "#core/records/edit.ts";
import { importRow } from "#core/records/import-row.ts";
import { weekdayOf } from "#core/time/calendar.ts";
import { type Day, daySchema } from "#core/time/day.ts";
import { mapPaced } from "#core/time/paced.ts";
import { guessMood, moodKey } from "./daylio-moods.ts";
import { fits } from "./fits.ts";

const MARKS: Record<string, string> = { b: "**", i: "*", s: "~~", strike: "~~" };

const NO_TAG =
  /<(?!\/?(?:b|i|u|s|strike|br|p|ul|ol|li|div|font|span|a) ?\/?>|(?:font|span|a) \w+=)/gi;

const listOf = (cell: string) =>
  cell.split("|").flatMap((part) => part.replace(/\s+/g, " ").trim() || []);

function toMarkdown(note: string): string {
  const marked = note
    .replace(NO_TAG, "&lt;")
    .replace(/<\/?font\b[^<>]*>/gi, "")
    .replace(/<(b|i|s|strike)>([^<]*)<\/\1>/gi, (_, tag: string, inside: string) => {
      const [mark, words] = [MARKS[tag.toLowerCase()], inside.trim()];
      // Markdown takes no space inside its marks.
      return words ? inside.replace(words, () => `${mark}${words}${mark}`) : inside;
    });
  // The extra tag has the entities read, even if no other is left.
  return htmlToText(`<span>${marked.replace(/<\/?(s|strike)>/gi, "")}`);
}

const dateCell = (row: Row) => row.get("full_date") || row.get("date");

/** The oldest layout has the year apart, and a spreadsheet gives "18 May" a year of its own. */
function dateOf(row: Row, { order }: DateHints): Day | undefined {
  if (row.get("full_date")) return readMoment(row.get("full_date"), { order })?.date;
  const year = row.get("year");
  const date = readMoment(row.get("date"), { order, year: Number(year || Number.NaN) })?.date;
  return year ? daySchema.safeParse(`${year}${date?.slice(4)}`).data : date;
}

/** A row also has its date in words, and its weekday. */
function agreesWith(row: Row): (date: Day) => boolean {
  return (date) => {
    const isWords = row.get("full_date") && /\p{Letter}/u.test(row.get("date"));
    const said = isWords && readMoment(row.get("date"), { year: Number(date.slice(0, 4)) });
    if (said) return said.date.slice(4) === date.slice(4);
    const weekday = weekdayNamed(row.get("weekday"));
    const lived = daySchema.safeParse(
      `${row.get("year") || date.slice(0, 4)}${date.slice(4)}`,
    ).data;
    return !weekday || !lived || weekdayOf(lived) === weekday;
  };
}

export const daylio: TableFormat = {
  name: "daylio",
  needs: ["mood", "note"],
  alsoHas: ["full_date", "date", "weekday", "activities"],

  async read({ rows, skip, advance, pause }, { dateOrder, moods: chosen }) {
    const dates = await mapPaced(
      rows,
      (row) => ({ text: dateCell(row), fits: agreesWith(row) }),
      pause,
    );
    const hints = await settleOrder(dates, dateOrder, pause);
    if ("ambiguous" in hints) return { problem: "ambiguous-dates", value: hints.ambiguous };

    const edits: Edit[] = [];
    const moods = new Map<string, MoodName>();
    const withKey = (row: Row) => {
      const [date, time] = [dateOf(row, hints), readTime(row.get("time"))];
      const details = [moodKey(row.get("mood")), row.get("note_title"), row.get("note")];
      return { row, date, time, key: ["daylio", date ?? "", time ?? ""], details };
    };
    // Oldest first.
    const timed = await mapPaced(rows.toReversed(), withKey, pause);
    const keys = await keysApart(timed, pause);
    for (const [index, { row, date, time }] of timed.entries()) {
      await advance(index);
      const [title, name] = [row.get("note_title"), row.get("mood")];
      if (!date || (!time && row.get("time"))) {
        skip(row, "bad-day", title || name);
        continue;
      }

      const key = moodKey(name);
      const guess = guessMood(key);
      const mood = chosen?.has(key) ? chosen.get(key) : guess.mood;
      if (key)
        moods.set(key, { key, name, ...guess, mood, count: (moods.get(key)?.count ?? 0) + 1 });
      const tags = [...new Set([...listOf(row.get("activities")), ...(mood ? [] : listOf(name))])];
      const content = noteOf(toMarkdown(row.get("note")), listOf(row.get("scales")).join("\n"));
      const values = { when: { date, ...(time && { time }) }, title, content, mood, tags };
      const rowKey = keys[index] ?? [];
      if (fits(content, title, ...tags)) edits.push(importRow(entryKind, rowKey, values));
      else skip(row, "too-long", title);
    }
    return { edits, moods: [...moods.values()].sort((one, other) => other.count - one.count) };
  },
};
