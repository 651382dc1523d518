import { expect, test } from "vitest";
import { entryKind } from "#core/journal/entry.ts";
import { settingsKind } from "#core/settings/settings.ts";
import { editContext, edited, idOf, TRASHED_AT, typed } from "#tests/support/records.ts";
import { applyEdit, type Edit } from "./edit.ts";
import { create, put, trash } from "./edits.ts";
import { readRecord } from "./kind.ts";
import { mergeRecords } from "./merge.ts";
import type { SyncRecord } from "./record.ts";
import { inverseOf } from "./undo.ts";
import { erase } from "./whole-edits.ts";

const id = idOf(1);
const making = create(entryKind, id, { title: "Walk", tags: ["out", "sun"] });
const entry = edited(undefined, making);
const read = (record: SyncRecord) => readRecord(entryKind, record);

function act(stored: SyncRecord | undefined, edit: Edit) {
  const applied = applyEdit(stored, edit, editContext);
  if (!applied) throw new Error("The edit changed nothing");
  const inverse = inverseOf(edit, stored, applied);
  return { done: applied.record, undo: inverse ? [inverse] : [] };
}

test.each([
  ["a changed and a new field", put(entryKind, id, { title: "Run", mood: "calm" })],
  ["a change of tags", put(entryKind, id, { tags: ["sun", "rain"] })],
  ["a deletion", trash(entry)],
])("undoing %s is a new write, which wins on a device that saw the action", (_, edit) => {
  const { done, undo } = act(entry, edit);
  expect(read(mergeRecords(done, edited(done, ...undo)))).toEqual(read(entry));
});

test("an undo skips the fields that have changed since", () => {
  const { done, undo } = act(entry, put(entryKind, id, { title: "Run", mood: "calm" }));
  const since = put(entryKind, id, { title: "Swim", energy: "high" });
  expect(read(edited(done, since, ...undo))).toEqual({
    ...read(entry),
    title: "Swim",
    energy: "high",
  });
});

test("undoing the making of a record moves it to the trash", () => {
  const { done, undo } = act(undefined, making);
  expect(read(edited(done, ...undo))).toEqual({ ...read(entry), trashedAt: TRASHED_AT });
});

test.each([
  ["a field", put(entryKind, id, { mood: "calm" })],
  ["words", put(entryKind, id, {}, { texts: { content: () => typed("More") } })],
])("undoing the making of a record keeps it if %s came since", (_, since) => {
  const { done, undo } = act(undefined, making);
  expect(read(edited(done, since, ...undo)).trashedAt).toBeUndefined();
});

test("undoing a first setting clears it, and does not trash the settings", () => {
  const { done, undo } = act(undefined, put(settingsKind, id, { clock: "12" }));
  expect(edited(done, ...undo).fields).toEqual({
    clock: { value: null, stamp: expect.any(String) },
  });
});

test("an erasure has no undo, and no earlier undo revives it", () => {
  const { done, undo } = act(entry, trash(entry));
  expect(act(done, erase(entry)).undo).toEqual([]);
  expect(edited(done, erase(entry), ...undo).erased).toBeDefined();
});
