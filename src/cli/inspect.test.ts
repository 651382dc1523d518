import { truncate, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MAX_IMPORT_BYTES } from "#core/imports/read-import.ts";
import { writeCopy } from "#core/records/copy-file.ts";
import { icsEvent, icsFile } from "#tests/support/calendar-server.ts";
import { dagbok, folderForTest } from "#tests/support/command.ts";
import { idOf, recordOf, stamped, TRASHED_AT, typed } from "#tests/support/records.ts";

const when = { date: "2026-03-05", time: "23:30", zone: "Atlantic/Reykjavik" };
const entry = recordOf({
  fields: stamped({ title: "Þórsmörk", when, mood: "happy", "tags.a": "walk" }, 1),
  texts: { content: typed("Birch and glaciers") },
});
const COPY = writeCopy([entry], TRASHED_AT);

async function fileWith(content: string | Buffer): Promise<string> {
  const file = join(await folderForTest(), "copy.json");
  await writeFile(file, content);
  return file;
}

async function inspect(content: string, ...options: string[]): Promise<unknown> {
  const { code, stdout, stderr } = await dagbok(["inspect", await fileWith(content), ...options]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return JSON.parse(stdout);
}

test("a copy shows each entry once, on its own date in any zone, and what is skipped", async () => {
  const copy = writeCopy(
    [
      entry,
      recordOf({ fields: stamped({ mood: "calm" }, 2) }),
      recordOf({ id: idOf(2), kind: "settings", fields: stamped({ clock: "12" }, 1) }),
      recordOf({ id: idOf(3), texts: { content: { state: "broken", plain: "" } } }),
      recordOf({ id: idOf(4), fields: stamped({ trashedAt: TRASHED_AT }, 1) }),
      recordOf({ id: idOf(5), fields: stamped({ when: { date: "05/03/2026" } }, 1) }),
    ],
    TRASHED_AT,
  );
  expect(await inspect(copy, "--zone", "Pacific/Auckland")).toEqual({
    format: "dagbok",
    items: [
      {
        kind: "entry",
        title: "Þórsmörk",
        date: "2026-03-05",
        time: "23:30",
        mood: "calm",
        tags: ["walk"],
        content: "Birch and glaciers",
      },
      { kind: "entry", title: "", date: null, trashed: true },
      { kind: "entry", title: "", date: null, setAside: "when" },
    ],
    skipped: [{ where: "record 4", reason: "The record is damaged" }],
  });
});

test("a copy that Notepad saved is read, and a window adds its occurrences", async () => {
  const saved = `\ufeff${COPY.replaceAll("\n", "\r\n")}`;
  expect(await inspect(saved, "--from", "2026-03-01", "--to", "2026-04-01")).toMatchObject({
    items: [{ title: "Þórsmörk" }],
    occurrences: [],
  });
});

test("a calendar shows its events by the given zone, what is skipped, and its occurrences", async () => {
  const choir = icsEvent("Choir", "DTSTART:20260305T230000Z", "RRULE:FREQ=WEEKLY;COUNT=2");
  const file = icsFile(choir, icsEvent("Broken", "LOCATION:Nowhere"));
  const options = "--zone Asia/Tokyo --from 2026-03-10 --to 2026-04-01".split(" ");
  expect(await inspect(file, ...options)).toMatchObject({
    format: "ics",
    items: [{ kind: "event", title: "Choir", date: "2026-03-06", time: "08:00" }],
    skipped: [{ where: "line 9", reason: "The event has no start", title: "Broken" }],
    occurrences: [{ title: "Choir", start: "2026-03-12T23:00:00Z", end: "2026-03-12T23:00:00Z" }],
  });
});

test.each([
  ["cut short", COPY.slice(0, -20), "is not whole JSON"],
  ["in Latin-1", Buffer.from(COPY, "latin1"), "is not whole JSON in UTF-8"],
  ["from a newer version", COPY.replace('"version": 1', '"version": 2'), "newer Dagbók"],
  ["of other JSON", '{"entries": []}', "is not in a format that Dagbók imports"],
  ["with unclear dates", "full_date,mood,note\n3/4/25,rad,\n", "(3/4/25) has dates that"],
  ["of plain text", "Dear diary", "is not in a format that Dagbók imports"],
])("a file %s fails with its cause", async (_name, content, cause) => {
  expect(await dagbok(["inspect", await fileWith(content)])).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

test("a file over the limit is refused unread", async () => {
  const file = await fileWith(COPY);
  await truncate(file, MAX_IMPORT_BYTES + 1);
  expect((await dagbok(["inspect", file])).stderr).toBe(`${file} is larger than 256 MB.\n`);
});

test.each([
  ["--zone Iceland/Vik", "a time zone such as"],
  ["--from 2026-02-30 --to 2026-04-01", "a date such as"],
  ["--from 2026-03-01", "both --from and --to"],
  ["--from 2026-03-01 --to 2026-03-01", "a later day"],
])("%s is refused", async (options, cause) => {
  const result = await dagbok(["inspect", await fileWith(COPY), ...options.split(" ")]);
  expect(result).toEqual({ code: 1, stdout: "", stderr: expect.stringContaining(cause) });
});

test("an export's zip shows its items once, its files, and the file that it lacks", async () => {
  const { code, stdout } = await dagbok(["inspect", "tests/frozen/export-zip-v1/dagbok.zip"]);
  expect(code).toBe(0);
  const report: unknown = JSON.parse(stdout);
  expect(report).toMatchObject({
    format: "dagbok-export",
    files: [{ name: "attachments/0001-Þórsmörk.jpg" }, { name: "attachments/0002-Listi.txt" }],
    skipped: [{ title: "Fjarri.pdf", reason: expect.stringContaining("not in the export") }],
  });
  expect(stdout.match(/"title": "Wedding"/g)).toHaveLength(1);
});
