import "temporal-polyfill/global";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { attachmentKind, inAttachedOrder } from "#core/attachments/attachment.ts";
import { planImport } from "#core/imports/plan-import.ts";
import { RecordSet } from "#core/reminders/record-set.ts";
import { importFile, readFile } from "#tests/support/app-files.ts";
import { icsEvent, icsFile } from "#tests/support/calendar-server.ts";
import { storedIn } from "#tests/support/calendars.ts";
import { sampleFile } from "#tests/support/files.ts";
import { cleanDayOneText } from "./day-one-text.ts";

const ENTRY = {
  uuid: "E1",
  creationDate: "2024-04-16T23:00:00Z",
  timeZone: "Europe/Dublin",
  text: "Rain\\.\n\n![](dayone-moment://P1)\n\nThen sun\\!",
  starred: true,
  tags: ["trip"],
  photos: [
    { identifier: "P1", md5: "a1" },
    { identifier: "P2", md5: "gone" },
  ],
};
const journal = (...entries: unknown[]) =>
  strToU8(JSON.stringify({ metadata: { version: "1.0" }, entries }));

test("an entry lies on its own zone's day, and its JSON alone says which photos it lacks", async () => {
  const empty = { uuid: "E2", creationDate: ENTRY.creationDate, timeZone: "Nowhere" };
  const { items, reasons } = await importFile(journal(ENTRY, empty, { uuid: "E3" }, ENTRY));
  expect(items).toEqual([
    {
      kind: "entry",
      title: "",
      date: "2024-04-17",
      time: "00:00",
      content: "Rain.\n\nThen sun!",
      favorite: true,
      tags: ["trip"],
    },
    { kind: "entry", title: "", date: "2024-04-16", time: "23:00" },
  ]);
  expect(reasons).toEqual(["1 file-missing", "1 file-missing", "3 damaged", "4 repeated"]);
});

test("a zone may be an offset, and the words may be only rich text", async () => {
  const richText = JSON.stringify({ contents: [{ text: "Rain\n" }, {}, { text: "Sun" }] });
  const { items } = await importFile(
    journal({ ...ENTRY, timeZone: "GMT+0200", text: null, richText }),
  );
  expect(items).toMatchObject([{ date: "2024-04-17", time: "01:00", content: "Rain\nSun" }]);
});

test.each(["2024-04-16 23:00:00Z", "2024-04-17T01:00:00+0200"])(
  "%s is an instant too",
  async (creationDate) => {
    const { items } = await importFile(journal({ ...ENTRY, creationDate }));
    expect(items).toMatchObject([{ date: "2024-04-17", time: "00:00" }]);
  },
);

test("other JSON in a zip does not stand in a calendar's way", async () => {
  const zip = zipSync({
    "log.json": strToU8("{}\n{}"),
    "a.ics": strToU8(icsFile(icsEvent("Choir"))),
  });
  expect((await importFile(zip)).items).toMatchObject([{ title: "Choir" }]);
});

test("its zip later adds the photos to the same entries", async () => {
  const { notebook } = await importFile(journal(ENTRY));
  const zip = zipSync({ "Journal.json": journal(ENTRY), "photos/a1.jpg": strToU8("photo") });
  const { items, files, changed } = await importFile(zip, {}, notebook);
  const [attachment] = new RecordSet(changed).items(attachmentKind);
  expect([items.length, changed.length, attachment?.name]).toEqual([1, 1, "a1.jpg"]);
  expect(await (await files?.get(attachment?.id ?? "")?.open())?.text()).toBe("photo");
});

test("several journals are told apart by a tag, and one that is cut short stops them all", async () => {
  const other = journal({ ...ENTRY, uuid: "E2", tags: [] });
  const { items } = await importFile(
    zipSync({ "Ferðir.json": journal(ENTRY), "Work.json": other }),
  );
  expect(items.map(({ tags }) => tags)).toEqual([["trip", "Ferðir"], ["Work"]]);
  const cut = zipSync({ "Ferðir.json": journal(ENTRY), "Work.json": other.subarray(0, 60) });
  expect(await readFile(cut)).toEqual({ problem: "not-json", file: "Work.json" });
});

test.each(["Ferðir.json", "renamed.json"])(
  "%s alone leaves the tag that its zip gave",
  async (name) => {
    const other = journal({ ...ENTRY, uuid: "E2" });
    const { notebook } = await importFile(
      zipSync({ "Ferðir.json": journal(ENTRY), "Work.json": other }),
    );
    expect((await importFile(journal(ENTRY), { name }, notebook)).changed).toEqual([]);
    const { items } = await importFile(journal({ ...ENTRY, tags: ["rain"] }), { name }, notebook);
    expect(items[0]?.tags).toEqual(["Ferðir", "rain"]);
  },
);

test("photos keep their order in the text, and then the order that Day One gives them", async () => {
  const names = ["f", "e", "d", "c", "b", "a"];
  const photos = names.toReversed().map((md5) => ({
    md5,
    identifier: md5.toUpperCase(),
    orderInEntry: md5 === "e" ? 9 : names.indexOf(md5),
  }));
  const text = "![](dayone-moment://F)\n\n![](dayone-moment://E)";
  const files = Object.fromEntries(names.map((name) => [`photos/${name}.jpg`, strToU8(name)]));
  const zip = zipSync({ "Journal.json": journal({ ...ENTRY, text, photos }), ...files });
  const attached = new RecordSet((await importFile(zip)).changed).items(attachmentKind);
  expect(inAttachedOrder(attached).map(({ name }) => name?.[0])).toEqual(names);
});

test("every file in the zip is attached or listed as skipped", async () => {
  const entry = {
    ...ENTRY,
    text: "![](dayone-moment:/audio/S1)",
    photos: [{ md5: "a1" }],
    videos: [{ md5: "a1" }],
    pdfAttachments: [{ md5: "p1" }],
  };
  const names = ["photos/a1.jpg", "videos/a1.mov", "pdfs/p1.pdf", "audios/S1.m4a", "audios/x.m4a"];
  const { files, skipped } = await importFile(
    zipSync({
      "Journal.json": journal(entry),
      ".DS_Store": strToU8("looks"),
      ...Object.fromEntries(names.map((name) => [name, strToU8(name)])),
    }),
  );
  const attached = [...(files?.values() ?? [])].map(({ name }) => name);
  expect(attached.sort()).toEqual(names.slice(0, 4).sort());
  expect(skipped).toMatchObject([{ reason: "file-unused", title: "audios/x.m4a" }]);
});

test("a damaged photo is skipped when its zip comes again, and changes nothing", async () => {
  const alone = journal({ ...ENTRY, photos: [{ md5: "a1" }] });
  const { records } = (await importFile(alone)).notebook;
  async function planWith(photo: Uint8Array) {
    const reading = await importFile(zipSync({ "Journal.json": alone, "photos/a1.jpg": photo }));
    return planImport(reading, storedIn(records), { zone: "UTC", now: Date.now() });
  }
  expect(await planWith(sampleFile("photo.jpg").subarray(0, 40))).toMatchObject({
    hasChanges: false,
    items: [{ status: "same" }],
    skipped: [{ reason: "file-unreadable" }],
  });
  expect((await planWith(sampleFile("photo.jpg"))).items).toMatchObject([{ status: "changed" }]);
});

test("a zip is judged by the sizes that it claims, and is not unpacked past them", async () => {
  function claiming(size: number) {
    const zip = zipSync({ "Journal.json": journal({ ...ENTRY, text: "a".repeat(1e6) }) });
    const view = new DataView(zip.buffer);
    view.setUint32(22, size, true);
    view.setUint32(view.getUint32(zip.length - 6, true) + 24, size, true);
    return readFile(zip);
  }
  expect(await claiming(100)).toEqual({ problem: "damaged-archive" });
  expect(await claiming(2 ** 30)).toEqual({ problem: "archive-too-large" });
});

test.each([
  ["well\\-known \\(really\\)\\.", "well-known (really)."],
  ["1\\. not a list\n\\- nor this", "1\\. not a list\n\\- nor this"],
  ["\\*stars\\* and C:\\\\.hidden", "\\*stars\\* and C:\\\\.hidden"],
  ["`a\\.b`\n```\nc\\.d\n```", "`a\\.b`\n```\nc\\.d\n```"],
  ["![](dayone-moment:/video/V1)", ""],
  ["![At sea](dayone-moment://P1)", "At sea"],
])("%j loses only the escapes that mean nothing", (text, clean) => {
  expect(cleanDayOneText(text)).toBe(clean);
});
