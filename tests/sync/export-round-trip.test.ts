import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { beforeEach, expect, test } from "vitest";
import { roleOf } from "#core/areas/areas.ts";
import { attachmentKind } from "#core/attachments/attachment.ts";
import { eventKind } from "#core/calendar/event.ts";
import { EXPORT_LIMITS, MANIFEST_NAME } from "#core/export/manifest.ts";
import { entryKind } from "#core/journal/entry.ts";
import { KINDS } from "#core/kinds.ts";
import { writeCopy } from "#core/records/copy-file.ts";
import { create, put, restore, trash } from "#core/records/edits.ts";
import { trashedAt } from "#core/records/record.ts";
import { SETTINGS_ID, settingsKind } from "#core/settings/settings.ts";
import { listKind } from "#core/todos/list.ts";
import { anyRecordOf } from "#tests/support/any-record.ts";
import type { TestDevice } from "#tests/support/device.ts";
import { timing } from "#tests/support/events.ts";
import { dropOn, exportOf, filesOn, offlineDevice } from "#tests/support/exporting.ts";
import { idOf, TRASHED_AT, typed } from "#tests/support/records.ts";
import { readItems } from "#web/store/read.ts";
import { readTrash } from "#web/store/trash.ts";
import { write } from "#web/store/write.ts";

const everythingOn = async (device: TestDevice) => [await device.records(), await filesOn(device)];

test("export and import lose nothing of any kind, and importing again changes nothing", async () => {
  const kinds = [...KINDS, { ...entryKind, name: "fromLater" }];
  const account = fc.tuple(...kinds.map((kind, index) => anyRecordOf(kind, idOf(index))));
  const language = fc.constantFrom("en", "is");
  const roundTrip = fc.asyncProperty(
    fc.record({ edits: account, bytes: fc.uint8Array({ minLength: 1 }), language }),
    async ({ edits, bytes, language }) => {
      const [source, target] = [offlineDevice("a"), offlineDevice("b")];
      const file = { id: idOf(kinds.indexOf(attachmentKind)), blob: new Blob([bytes.slice()]) };
      await write(source, edits, [file]);
      expect(await source.db.records.count()).toBe(kinds.length);

      const { zip } = await exportOf(source, { language });
      expect((await dropOn(target, zip)).plan?.skipped).toEqual([]);
      expect(await everythingOn(target)).toEqual(await everythingOn(source));
      for (const device of [source, target]) {
        expect((await dropOn(device, zip)).plan).toMatchObject({ hasChanges: false, edits: [] });
      }
    },
  );
  await fc.assert(roundTrip, { seed: 2026, numRuns: 30, endOnFailure: true });
});

// A to-do list is listed as its tasks, since other apps' files have a row only for those.
const COUNTED = KINDS.filter((kind) => roleOf(kind.name)?.is === "item" && kind !== listKind);

test.each(COUNTED)(
  "the preview of a zip names its $name, as new and then as here",
  async (kind) => {
    const [source, target] = [offlineDevice("a"), offlineDevice("b")];
    const names = ["title", "name", "mealName", "food", "activity"];
    const values = { ...Object.fromEntries(names.map((name) => [name, "Mine"])), exists: true };
    await source.write(put(kind, idOf(1), { ...values, when: timing("2026-03-05 16:00") }));
    const { zip } = await exportOf(source);
    for (const status of ["new", "same"]) {
      expect((await dropOn(target, zip)).plan?.items).toMatchObject([{ title: "Mine", status }]);
    }
  },
);

const ENTRY = { id: idOf(1), kind: entryKind.name };
const FILE_PATH = "attachments/0001-Þórsmörk.txt";
const PART = "records/dagbok-0001.json";
let source: TestDevice;
let target: TestDevice;
let exported: Awaited<ReturnType<typeof exportOf>>;

beforeEach(async () => {
  [source, target] = [offlineDevice("a"), offlineDevice("b")];
  const edits = [
    create(entryKind, ENTRY.id, { title: "Walk" }, { texts: { content: () => typed("Birch") } }),
    create(attachmentKind, idOf(2), { name: "Þórsmörk.txt", parentId: ENTRY.id }),
    create(eventKind, idOf(3), { title: "Choir", when: timing("2026-03-05 16:00") }),
    put(settingsKind, SETTINGS_ID, { clock: "12" }),
  ];
  await write(source, edits, [{ id: idOf(2), blob: new Blob(["The way there"]) }]);
  exported = await exportOf(source);
});

/** The zip made again, with these files replaced or, for undefined, removed. */
function changed(files: Record<string, string | undefined>, rename = (path: string) => path) {
  const all = new Map(Object.entries(exported.contents));
  for (const [path, text] of Object.entries(files)) {
    if (text === undefined) all.delete(path);
    else all.set(path, strToU8(text));
  }
  return zipSync(Object.fromEntries([...all].map(([path, bytes]) => [rename(path), bytes])));
}

test.each([
  ["macOS", (path: string) => `dagbók 2/${path}`.normalize("NFD")],
  ["Windows", (path: string) => `a/dagbok/${path}`.replaceAll("/", "\\").replace(/[^ -~]/g, "_")],
])("a zip that was packed again in a folder on %s gives the same", async (_, rename) => {
  await dropOn(target, changed({ "._dagbok-export.json": "twin", ".DS_Store": "looks" }, rename));
  expect(await everythingOn(target)).toEqual(await everythingOn(source));
});

/** Its directory says that a file is this large. */
function claiming(path: string, size: number): Uint8Array {
  const zip = Buffer.from(changed({}));
  zip.writeUInt32LE(size, zip.lastIndexOf(path) - 22);
  return zip;
}

function withFlippedByte(): Uint8Array {
  const zip = Buffer.from(exported.zip);
  zip.write("t", zip.indexOf("The way there"));
  return zip;
}

const manifestWith = (from: string, to: string) =>
  changed({ [MANIFEST_NAME]: exported.text(MANIFEST_NAME).replace(from, to) });

test.each<[string, () => Uint8Array, string, string?]>([
  ["cut short", () => exported.zip.subarray(0, -40), "damaged-archive"],
  ["of something else", () => zipSync({ "a.txt": strToU8("Hello") }), "nothing-in-archive"],
  ["that is an Excel workbook", () => zipSync({ "xl/workbook.xml": strToU8("<a/>") }), "workbook"],
  ["that is a Numbers sheet", () => zipSync({ "Index/Document.iwa": strToU8("a") }), "workbook"],
  [
    "that is a LibreOffice sheet",
    () => zipSync({ mimetype: strToU8("a"), "content.xml": strToU8("<a/>") }),
    "workbook",
  ],
  ["with a flipped byte", withFlippedByte, "damaged-attachment", FILE_PATH],
  [
    "with another file",
    () => changed({ [FILE_PATH]: "The way again" }),
    "damaged-attachment",
    FILE_PATH,
  ],
  [
    "with a file past its size",
    () => claiming(FILE_PATH, 2 ** 30),
    "damaged-attachment",
    FILE_PATH,
  ],
  ["with records past the limit", () => claiming(PART, 2 ** 30), "export-too-large"],
  ["with records past their claim", () => claiming(PART, 10), "damaged-export", PART],
  [
    "with cut records",
    () => changed({ [PART]: exported.text(PART).slice(0, -9) }),
    "damaged-export",
    PART,
  ],
  ["without its records", () => changed({ [PART]: undefined }), "damaged-export", PART],
  [
    "without its manifest",
    () => changed({ [MANIFEST_NAME]: undefined }),
    "damaged-export",
    MANIFEST_NAME,
  ],
  ["of a newer version", () => manifestWith('"version": 1', '"version": 2'), "newer-version"],
  ["of two exports", () => changed({ [`old/${MANIFEST_NAME}`]: "{}" }), "several-exports"],
])("a zip %s is refused by name, and nothing is imported", async (_, zip, problem, file) => {
  const { seen } = await dropOn(target, zip());
  const ending = { why: "refused", name: "mine.zip", refusal: { problem, file } };
  expect(seen).toEqual({ step: "choosing", ending });
  expect(await everythingOn(target)).toEqual([new Map(), {}]);
});

test("without one attachment the rest is imported, and a whole zip later brings the file", async () => {
  const { plan } = await dropOn(target, changed({ [FILE_PATH]: undefined }));
  expect(plan?.skipped).toMatchObject([{ reason: "not-exported", title: "Þórsmörk.txt" }]);
  expect(await everythingOn(target)).toEqual([await source.records(), {}]);
  await dropOn(target, exported.zip);
  expect(await everythingOn(target)).toEqual(await everythingOn(source));
  expect(await target.db.uploads.count()).toBe(1);
});

test.each(["zip", "JSON copy"])(
  "an undone %s can be imported again, unlike what the member deleted",
  async (form) => {
    const records = [...(await source.records()).values()];
    const file = form === "zip" ? exported.zip : strToU8(writeCopy(records, TRASHED_AT));
    const inTrash = async () =>
      (await readTrash(target.db)).map(({ record }) => record.kind).sort();
    for (let round = 0; round < 2; round += 1) {
      const { flow } = await dropOn(target, file);
      expect(await inTrash()).toEqual([]);
      expect(await readItems(target.db, attachmentKind)).toHaveLength(1);
      await flow.undo();
      expect(await inTrash()).toEqual(["entry", "event"]);
    }
    await target.write(restore(ENTRY));
    await target.write(trash(ENTRY));
    await dropOn(target, file);
    expect(await inTrash()).toEqual(["entry"]);
  },
);

test("an undo leaves an entry whose attachment the member has changed since", async () => {
  const { flow } = await dropOn(target, exported.zip);
  await target.write(put(attachmentKind, idOf(2), { name: "Mine.txt" }));
  await flow.undo();
  expect(await readItems(target.db, attachmentKind)).toMatchObject([{ name: "Mine.txt" }]);
  expect(await readItems(target.db, eventKind)).toEqual([]);
});

test("what was in the trash stays there with its file, and stays erased once it is", async () => {
  await source.write(trash(ENTRY));
  const { zip } = await exportOf(source);
  await dropOn(target, zip);
  expect(await everythingOn(target)).toEqual(await everythingOn(source));
  expect(trashedAt((await target.records()).get(ENTRY.id) ?? { fields: {} })).toBeDefined();
  await target.erase(ENTRY);
  expect((await dropOn(target, zip)).plan?.hasChanges).toBe(false);
  expect(await filesOn(target)).toEqual({});
});

test.each([{ recordBytes: 1000 }, { files: 1 }, { fileBytes: 20 }])(
  "an account past the limit %j comes in several zips, which give it back in any order",
  async (limit) => {
    const second = create(attachmentKind, idOf(4), { name: "b.txt", parentId: ENTRY.id });
    await write(source, [second], [{ id: idOf(4), blob: new Blob(["The way back"]) }]);
    const { zips } = await exportOf(source, { limits: { ...EXPORT_LIMITS, ...limit } });
    expect(zips.length).toBeGreaterThan(1);
    for (const zip of zips.toReversed()) await dropOn(target, zip);
    expect(await everythingOn(target)).toEqual(await everythingOn(source));
  },
);
