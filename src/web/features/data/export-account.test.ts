import Papa from "papaparse";
import { beforeEach, expect, test } from "vitest";
import { attachmentKind } from "#core/attachments/attachment.ts";
import { eventKind } from "#core/calendar/event.ts";
import { workoutKind } from "#core/exercise/workout.ts";
import { attachmentPath } from "#core/export/paths.ts";
import { mealKind } from "#core/food-diary/meal.ts";
import { entryKind } from "#core/journal/entry.ts";
import { create, put } from "#core/records/edits.ts";
import { imported, shownBy } from "#tests/support/calendars.ts";
import type { TestDevice } from "#tests/support/device.ts";
import { timing } from "#tests/support/events.ts";
import { exportOf, offlineDevice } from "#tests/support/exporting.ts";
import { planned } from "#tests/support/notebook.ts";
import { idOf, TRASHED_AT, typed } from "#tests/support/records.ts";
import { write } from "#web/store/write.ts";

let device: TestDevice;
beforeEach(() => {
  device = offlineDevice();
});

const at = (time: string) => ({ date: planned("03-05").date, time });

test("the journal reads in order, links its files, and names those that it lacks", async () => {
  const walk = { title: "A *walk*", when: at("09:00"), mood: "calm", tags: ["úti"] };
  const edits = [
    create(entryKind, idOf(1), { when: at("21:00"), energy: "low", favorite: true }),
    create(entryKind, idOf(2), walk, { texts: { content: () => typed("**Birch**\n```\nopen") } }),
    create(entryKind, idOf(3), { title: "Binned", when: at("10:00") }),
    create(attachmentKind, idOf(4), { name: "map (1).pdf", parentId: idOf(2) }),
    create(attachmentKind, idOf(5), { name: "far.jpg", parentId: idOf(2) }),
    create(entryKind, idOf(6), { title: "Some day" }),
  ];
  await write(device, edits, [{ id: idOf(4), blob: new Blob(["Map"]) }]);
  await device.write(put(entryKind, idOf(3), { trashedAt: TRASHED_AT }));

  const { text, missing } = await exportOf(device);
  expect(text("journal/2026.md").split("\n\n")).toEqual([
    "# Journal · 2026",
    "## 5 March 2026, 09:00 · A \\*walk\\*",
    "Mood: Calm · Tags: úti",
    "**Birch**\n```\nopen\n```",
    "- [map (1).pdf](../attachments/0001-map-1.pdf)\n- far.jpg (not in this export)",
    "## 5 March 2026, 21:00",
    "Energy: Low · Favourite\n",
  ]);
  expect(text("journal/undated.md")).toContain("## No date · Some day");
  expect(text("attachments/0001-map-1.pdf")).toBe("Map");
  expect(missing).toEqual([{ id: idOf(5), name: "far.jpg", problem: "offline" }]);
  expect(text("README.txt")).toMatch(/1 attachment is not in it:\n- far.jpg: It is not on/);
  expect(text("README.txt")).toContain("holds only part of it");
  expect(JSON.parse(text("profile.json"))).toMatchObject({ firstName: "Þóra", username: "thora" });
});

test("the calendar is an ICS file of the member's events", async () => {
  await device.write(
    create(eventKind, idOf(1), { title: "Kór", when: timing("2026-03-05 16:00") }),
  );
  const { records } = await imported((await exportOf(device)).text("calendar.ics"));
  expect(shownBy(records)).toEqual(shownBy(await device.records()));
  expect(records.size).toBe(1);
});

test("an Icelandic table has a byte order mark, semicolons and decimal commas", async () => {
  const meal = { food: "Rúgbrauð", mealType: "lunch", when: at("12:00"), calories: 180.5, fat: 0 };
  await device.write(create(mealKind, idOf(1), meal));
  const { text, contents } = await exportOf(device, { language: "is" });
  expect([...(contents["food-diary.csv"] ?? [])].slice(0, 3)).toEqual([0xef, 0xbb, 0xbf]);
  expect(text("food-diary.csv").split("\r\n")[1]).toBe(
    '"2026-03-05";"12:00";"Hádegismatur";"Rúgbrauð";;;"180,5";;;"0";',
  );
  expect(text("README.txt")).toContain("Gögnin þín úr Dagbók, 5. mars 2026");
});

test.each(["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "=1\nand more", "＝1"])(
  "%j is text in every table, and no formula",
  async (typedIn) => {
    await device.write(
      create(entryKind, idOf(1), { title: typedIn, mood: "sad" }),
      create(mealKind, idOf(2), { food: typedIn }),
      create(workoutKind, idOf(3), { activity: typedIn }),
    );
    const { text } = await exportOf(device);
    for (const path of ["moods.csv", "food-diary.csv", "exercise-diary.csv"]) {
      expect(Papa.parse<string[]>(text(path)).data[1]).toContain(`'${typedIn}`);
    }
  },
);

test.each([
  ["../../.bashrc", "0007.bashrc"],
  ["C:\\Windows\\CON", "0007-C-Windows-CON.bin"],
  ['a<b>:"c"|?*\0\u202e.txt ', "0007-a-b-c-txt.bin"],
  ["Þórsmörk.JPG".normalize("NFD"), "0007-Þórsmörk.JPG"],
  [`${"ð".repeat(300)}.pdf`, `0007-${"ð".repeat(50)}.pdf`],
])("the file %j is safe to unpack", (name, safe) => {
  expect(attachmentPath(7, { name })).toBe(`attachments/${safe}`);
});

test("cancelling stops before the next file is fetched", async () => {
  await device.write(
    ...[1, 2].map((number) => create(attachmentKind, idOf(number), { name: "a" })),
  );
  const stop = new AbortController();
  const asked: string[] = [];
  async function fromServer(id: string) {
    asked.push(id);
    stop.abort();
    return { blob: new Blob(["a"]) };
  }
  await expect(exportOf(device, { fromServer, signal: stop.signal })).rejects.toThrow(/abort/);
  expect(asked).toEqual([idOf(1)]);
});
