import "temporal-polyfill/global";
import { expect, test } from "vitest";
import { MAX_TABLE_BYTES } from "#core/imports/import-format.ts";
import { readImport } from "#core/imports/read-import.ts";
import { entryKind } from "#core/journal/entry.ts";
import { put } from "#core/records/edits.ts";
import { importFile, lines, readFile } from "#tests/support/app-files.ts";

const HEADER = "full_date,date,weekday,time,mood,activities,note_title,note";
const SWIM = '2025-04-03,3 April,Thursday,20:18,rad,"sund | early night ",Pool,"Warm, at last"';
const RAIN = '2025-04-02,2 April,Wednesday,08:05,meh,"","",""';
const ENTRIES = [
  { kind: "entry", date: "2025-04-02", time: "08:05", title: "", mood: "okay" },
  {
    kind: "entry",
    date: "2025-04-03",
    time: "20:18",
    title: "Pool",
    mood: "veryHappy",
    tags: ["sund", "early night"],
    content: "Warm, at last",
  },
];

const SAVED = {
  "as it is": `\ufeff${lines(HEADER, SWIM, RAIN)}`,
  "with other line ends, and a row that is a cell short": `${HEADER}\r\n${SWIM}\r${RAIN.slice(0, -3)}`,
  "with semicolons, a title, blank rows and capitals": lines(
    "sep=;",
    "My moods;;",
    ";;",
    "Full Date;DATE;Weekday;Time;Mood;Activities;Note Title;Note;",
    "3.4.2025;3.apr;Thursday;8:18:00 PM;Rad;sund | early night;Pool;Warm, at last;",
    ";;;;;;;;",
    "2.4.2025;2.apr;Wednesday;8:05:00 AM;MEH;;;;",
  ),
  "with tabs, other columns first, and dates that its words settle": lines(
    "mood\tnote\tnote_title\tactivities\ttime\tdate\tfull_date",
    "rad\tWarm, at last\tPool\tsund | early night\t20:18\t3-Apr\t4/3/25",
    "meh\t\t\t\t8:05\t2-Apr\t4/2/25",
  ),
  "twice over its header": lines(HEADER, SWIM, HEADER, RAIN),
};

test.each(Object.entries(SAVED))(
  "a file %s gives the same entries, under the same ids",
  async (_, file) => {
    const { items, reasons, notebook } = await importFile(file);
    expect([items, reasons]).toEqual([ENTRIES, []]);
    expect((await importFile(lines(HEADER, SWIM, RAIN), {}, notebook)).changed).toEqual([]);
  },
);

test("the oldest layout has the year apart, and the month in the phone's language", async () => {
  const file = lines(
    "year,date,weekday,time,mood,activities,note",
    '2018,18. maí,föstudagur,11:54 pm,good,"",""',
    "2018,March 14,Wednesday,1:00 am,good,,",
    // A spreadsheet has given this one the year in which it was opened.
    "2017,05/06/2026,Monday,10:00,good,,",
  );
  const { items } = await importFile(file);
  expect(items.map(({ date }) => date)).toEqual(["2017-06-05", "2018-03-14", "2018-05-18"]);
});

test("a note's tags become Markdown, and its scales follow it", async () => {
  const note = "One<br><b>two </b>&amp; <font color=red>3 < 4</font>";
  const file = lines(`${HEADER},scales`, `${RAIN.slice(0, -2)}${note},Sleep: 8 | Stress: 2/5`);
  expect((await importFile(file)).items).toMatchObject([
    { content: "One\n**two** & 3 < 4\n\nSleep: 8\nStress: 2/5" },
  ]);
});

test("the member's own moods are listed, and are tags until they are mapped", async () => {
  const file = lines(
    HEADER,
    ...["Frábært ", "frábært", "tired", "rad"].map((mood) => RAIN.replace("meh", mood)),
  );
  const { moods, items, notebook } = await importFile(file);
  expect(moods).toMatchObject([
    { key: "frábært", count: 2, mood: undefined, isDefault: false },
    { key: "rad", mood: "veryHappy", isDefault: true },
    { key: "tired", mood: "tired", isDefault: false },
  ]);
  expect(items.at(-1)).toMatchObject({ mood: undefined, tags: ["Frábært"] });

  const mapped = await importFile(file, { moods: new Map([["frábært", "excited"]]) }, notebook);
  expect(mapped.items).toHaveLength(4);
  expect(mapped.items.at(-1)).toMatchObject({ mood: "excited", tags: undefined });
});

test("a later export adds what is new, and keeps what the member changed", async () => {
  const { notebook, changed } = await importFile(lines(HEADER, SWIM));
  notebook.write(0, [put(entryKind, changed[0]?.id ?? "", { title: "Mine" })]);
  const later = lines(HEADER, SWIM.replace("Pool", "Theirs").replace("rad", "good"), RAIN);
  expect((await importFile(later, {}, notebook)).items).toMatchObject([
    { title: "Mine", mood: "happy" },
    { mood: "okay" },
  ]);
});

test("of two entries in one minute, neither is overwritten when the other goes", async () => {
  const again = SWIM.replace("Pool", "Again");
  const { notebook } = await importFile(lines(HEADER, again, SWIM));
  expect((await importFile(lines(HEADER, SWIM, again), {}, notebook)).changed).toEqual([]);
  const { items } = await importFile(lines(HEADER, again), {}, notebook);
  expect(items.slice(0, 2)).toMatchObject([{ title: "Pool" }, { title: "Again" }]);
});

test("a stray quote costs its own row alone", async () => {
  const row = (day: number, note: string) => `2025-04-0${day},,,10:00,good,,,${note}`;
  const file = lines(
    HEADER,
    row(4, '"Hi" she said'),
    row(3, "a<b and c>d"),
    row(2, '"&amp;"'),
    "x",
  );
  const { items, reasons } = await importFile(file);
  expect(items).toMatchObject([{ content: "&" }, { content: "a<b and c>d" }]);
  expect(reasons).toEqual(["2 bad-quotes", "5 bad-day"]);
});

test("a bad row is skipped by its line, and the rest are imported", async () => {
  const file = lines(
    HEADER,
    SWIM.replace("at last", "at\nlast"),
    RAIN.replace("2025-04-02", "2025-04-31"),
    RAIN.replace("08:05", "noonish"),
    `${RAIN},more`,
    `${RAIN.slice(0, -2)}${"long ".repeat(220_000)}`,
    RAIN,
  );
  const { items, reasons } = await importFile(file);
  expect(reasons).toEqual(["4 bad-day", "5 bad-day", "6 extra-cells", "7 too-long"]);
  expect(items).toHaveLength(2);
});

test.each([
  [
    "cut in a note",
    lines(HEADER, RAIN) + SWIM.slice(0, -5),
    { problem: "table-cut-short", line: 3 },
  ],
  ["cut between cells", lines(HEADER, RAIN) + SWIM.slice(0, 30), { problem: "table-cut-short" }],
  [
    "in Latin-1",
    Buffer.from(lines(HEADER, RAIN, SWIM.replace("Pool", "Þór")), "latin1"),
    { problem: "table-not-utf8", line: 3 },
  ],
  [
    "of something else",
    lines("Date,Payee,Amount", "2025-04-02,Shop,12"),
    { problem: "unknown-format" },
  ],
  [
    "without its moods",
    lines(HEADER.replace("mood,", "")),
    { problem: "missing-column", column: "mood" },
  ],
  [
    "in UTF-16",
    Buffer.from(`\ufeff${lines(HEADER, RAIN)}`, "utf16le"),
    { problem: "table-not-utf8" },
  ],
  ["whose notes have another name", lines("Date,Mood,Activities,Journal"), { column: "note" }],
  ["over the limit", lines(HEADER, " ".repeat(MAX_TABLE_BYTES)), { problem: "table-too-large" }],
  [
    "whose dates read both ways",
    lines("full_date,mood,note", "03/04/2025,rad,"),
    { problem: "ambiguous-dates", value: "03/04/2025" },
  ],
])("a file %s is refused", async (_, file, refusal) => {
  expect(await readFile(file)).toMatchObject(refusal);
});

test("the member's answer settles the dates", async () => {
  const file = lines("full_date,mood,note", "03/04/2025,rad,");
  expect((await importFile(file, { dateOrder: "month-first" })).items).toMatchObject([
    { date: "2025-03-04" },
  ]);
});

test("a long file lets the page breathe while it is parted into rows, and keeps its lines", async () => {
  const rows = Array.from({ length: 5000 }, () => RAIN);
  const file = new File([`${lines(HEADER, ...rows)}2026-03-05,"open`], "daylio.csv");
  let pauses = 0;
  const onProgress = () => (pauses += 1);
  const reading = await readImport(file, { zone: "UTC", now: 0, onProgress });
  const line = lines(HEADER, ...rows).split("\n").length;
  expect(reading).toEqual({ problem: "table-cut-short", line });
  expect(pauses).toBeGreaterThan(4);
});
