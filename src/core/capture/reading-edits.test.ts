import { expect, test } from "vitest";
import { findKind } from "#core/kinds.ts";
import { applyInMemory } from "#core/records/apply-in-memory.ts";
import { readRecord } from "#core/records/kind.ts";
import { nowAt } from "#core/time/now.ts";
import { ENGLISH_PHRASES, ICELANDIC_PHRASES } from "#tests/support/phrases.ts";
import { idOf } from "#tests/support/records.ts";
import { readLine } from "./read-line.ts";
import { editsFor } from "./reading-edits.ts";

const [INSTANT, ZONE] = [Date.parse("2026-03-04T10:00Z"), "Europe/Berlin"];

function store(lines: string[], dayStartsAt = "00:00") {
  const now = nowAt(INSTANT, { zone: ZONE, dayStartsAt });
  let ids = 0;
  const shopping = { listId: idOf(1), items: [], products: new Map(), isUnstarted: true };
  const around = {
    now,
    createdAt: new Date(INSTANT).toISOString(),
    newId: () => idOf(2 + ids++),
    taskPositions: [],
    shopping,
  };
  const edits = editsFor(
    lines.map((line) => readLine(line, now)),
    around,
  );
  return [...applyInMemory(edits, INSTANT).values()].flatMap((record) => {
    const kind = findKind(record.kind);
    return kind && record.kind !== "product"
      ? { record, values: { kind: record.kind, ...readRecord(kind, record) } }
      : [];
  });
}
const valuesOf = (lines: string[], dayStartsAt?: string) =>
  store(lines, dayStartsAt).map(({ values }) => values);

test("each line becomes a record of its kind", () => {
  expect(
    valuesOf([
      "dentist friday 14:30",
      "holiday 5-7 may",
      "bins every tuesday at 8",
      "pay rent by friday 5pm",
      "ran 5 km yesterday",
      "feeling tired",
      "call May",
      "buy milk and eggs",
      "buy milk",
    ]),
  ).toMatchObject([
    {
      kind: "event",
      title: "dentist",
      when: { date: "2026-03-06", time: "14:30", zone: ZONE, seconds: 3600 },
    },
    { kind: "event", when: { date: "2026-05-05", days: 3 } },
    {
      kind: "task",
      title: "bins",
      repeat: { unit: "week", every: 1, weekdays: [2], start: "2026-03-10", times: ["08:00"] },
    },
    { kind: "task", deadline: "2026-03-06", when: { date: "2026-03-06", time: "17:00" } },
    { kind: "workout", activity: "Run", notes: "ran 5 km yesterday", when: { date: "2026-03-03" } },
    { kind: "entry", mood: "tired", when: { date: "2026-03-04", time: "11:00", zone: ZONE } },
    { kind: "task", title: "call May" },
    { kind: "shoppingList" },
    { kind: "shoppingItem", name: "milk", parentId: idOf(1) },
    { kind: "shoppingItem", name: "eggs" },
  ]);
});

test("medicine that repeats is stored as essential, and a birthday as a whole day each year", () => {
  expect(valuesOf(["take meds every day at 8pm", "birthday every year on 5 may"])).toMatchObject([
    { kind: "task", repeat: { unit: "day", times: ["20:00"], essential: true } },
    { kind: "event", when: { date: "2026-05-05", days: 1 }, repeat: { rules: ["FREQ=YEARLY"] } },
  ]);
});

test("an event before the member's day starts is on the calendar's next date", () => {
  expect(valuesOf(["gig every saturday 1am-3am"], "04:00")).toMatchObject([
    {
      when: { date: "2026-03-08", time: "01:00", seconds: 7200 },
      repeat: { rules: ["FREQ=WEEKLY;BYDAY=SU"] },
    },
  ]);
});

test("every field that any phrase writes can be read back", () => {
  const phrases = (ENGLISH_PHRASES + ICELANDIC_PHRASES)
    .split("\n")
    .flatMap((row) => row.split(" => ")[0] || []);
  const stored = store(phrases);
  expect(stored.length).toBeGreaterThan(200);
  for (const { record, values } of stored) {
    const written = Object.keys(record.fields).filter(
      (name) => record.fields[name]?.value !== null,
    );
    expect(Object.keys(values)).toEqual(expect.arrayContaining(written));
  }
});
