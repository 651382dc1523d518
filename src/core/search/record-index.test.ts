import { expect, test } from "vitest";
import { roleOf } from "#core/areas/areas.ts";
import { setTimer, started } from "#core/focus/timer-edits.ts";
import { KINDS } from "#core/kinds.ts";
import { applyInMemory } from "#core/records/apply-in-memory.ts";
import { type RecordSummary, titleOf } from "#core/records/record.ts";
import { toDay } from "#core/time/day.ts";
import { changeDay } from "#core/your-day/day-plan.ts";
import { idOf, recordOf, stamped, TRASHED_AT, typed } from "#tests/support/records.ts";
import { buildSamples } from "../../../scripts/samples/build-samples.ts";
import { RecordIndex } from "./record-index.ts";

const NOW = Date.parse("2026-03-05T12:00Z");

function indexOf(records: RecordSummary[]): RecordIndex {
  const index = new RecordIndex();
  for (const record of records) index.put(record);
  index.settle(NOW);
  return index;
}

let ids = 0;
const record = (kind: string, fields: Record<string, unknown>, content = "") =>
  recordOf({
    id: idOf(++ids),
    kind,
    fields: stamped(fields, 1),
    texts: content ? { content: typed(content) } : {},
  });
const titles = (records: RecordSummary[], query: string) =>
  indexOf(records)
    .find(query, () => true)
    .map(titleOf);

test("every word must be there, typed with or without Icelandic letters, also inside a compound", () => {
  const records = [
    record("entry", { title: "Monday" }, "The læknir said to rest."),
    record("event", { title: "Tannlæknir", location: "Þórsgata" }),
    record("task", { title: "Ring læknir" }),
  ];
  expect(titles(records, "LAEKNIR")).toEqual(["Ring læknir", "Tannlæknir", "Monday"]);
  expect(titles(records, "thors tann")).toEqual(["Tannlæknir"]);
  expect(titles(records, "?!")).toEqual([]);
});

test("the nearest in time come first, and one name does not crowd out the rest", () => {
  const on = (title: string, date: string) => record("meal", { food: title, when: { date } });
  const records = [
    on("Oat cake", "2020-01-01"),
    ...Array.from({ length: 30 }, () => on("Oats", "2026-03-01")),
    on("Oat milk", "2026-03-06"),
  ];
  expect(titles(records, "oat")).toEqual(["Oat milk", "Oats", "Oats", "Oats", "Oat cake"]);
});

test("typing on, deleting and a change of records each give what a fresh search would", () => {
  const index = indexOf([
    record("task", { title: "Wash up" }),
    record("task", { title: "Walk up" }),
  ]);
  const find = (query: string) => index.find(query, () => true).map(titleOf);
  expect(["wa", "wal", "wal u", "wa", "was", "up"].map((query) => find(query).length)).toEqual([
    2, 1, 1, 2, 1, 2,
  ]);
  index.put(record("task", { title: "Upload" }));
  index.settle(NOW);
  expect(find("upl")).toEqual(["Upload"]);
});

test("typing on finds what lay beyond the last full list of results", () => {
  const on = (date: string, text: string) => record("entry", { when: { date } }, text);
  const old = on("2020-01-01", "A walrus");
  const index = indexOf([...Array.from({ length: 30 }, () => on("2026-03-01", "A walk")), old]);
  expect(index.find("wal", () => true)).not.toContain(old);
  expect(index.find("walr", () => true)).toEqual([old]);
});

test("what is in the trash, or under something that is, is not found", () => {
  const list = record("todoList", { title: "Pack bags", trashedAt: TRASHED_AT });
  expect(
    titles(
      [
        list,
        record("task", { title: "Pack socks", parentId: list.id }),
        record("task", { title: "Pack lunch" }),
      ],
      "pack",
    ),
  ).toEqual(["Pack lunch"]);
});

test("a day's plan and a timer are not found, by their own values or by their task's", () => {
  const task = record("task", { title: "Pack 2026" });
  const run = started("2026-03-05", 10, NOW);
  const today = toDay(Temporal.PlainDate.from("2026-03-05"));
  const edits = [changeDay(today, { passed: [task.id] }), ...setTimer(task.id, run, today, [])];
  const index = indexOf([task, ...applyInMemory(edits, NOW).values()]);
  for (const query of ["pack", "2026", "02"]) expect(index.find(query, () => true)).toEqual([task]);
});

test("each kind that the samples have is found by its own words", () => {
  const samples = buildSamples({ now: NOW, zone: "UTC" });
  const index = indexOf(samples);
  const kinds = KINDS.map(({ name }) => name).filter(
    (kind) =>
      roleOf(kind)?.is !== "kept" && kind !== "tick" && samples.some((each) => each.kind === kind),
  );
  expect(kinds.length).toBeGreaterThan(13);
  for (const kind of kinds) {
    const [title = "an"] = samples.flatMap((each) => (each.kind === kind && titleOf(each)) || []);
    expect(
      index.find(title, (each) => each.kind === kind),
      kind,
    ).not.toEqual([]);
  }
});
