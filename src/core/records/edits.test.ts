import { describe, expect, test } from "vitest";
import { entryKind } from "#core/journal/entry.ts";
import {
  editContext,
  edited,
  idOf,
  recordOf,
  stamped,
  TRASHED_AT,
  typed,
} from "#tests/support/records.ts";
import { applyEdit } from "./edit.ts";
import { create, put, restore, trash } from "./edits.ts";
import { toTombstone } from "./horizon.ts";
import { derivedId } from "./ids.ts";
import { readRecord } from "./kind.ts";
import { mergeRecords } from "./merge.ts";
import { idSchema, recordSchema, type SyncRecord } from "./record.ts";

const id = idOf(1);
const entry = edited(undefined, create(entryKind, id, { title: "Walk", tags: ["out", "sun"] }));
const read = (record: SyncRecord) => readRecord(entryKind, record);

describe("writing", () => {
  test("only what differs is stamped, and writing the same again is no edit", () => {
    const change = (values: object) => applyEdit(entry, put(entryKind, id, values), editContext);
    expect(change({ title: "Walk", mood: "calm", energy: undefined })?.names).toEqual(["mood"]);
    expect(change({ title: "Walk", mood: null, tags: ["sun", "out"] })).toBeUndefined();
  });

  test("null clears a field, and a change can be computed from the stored values", () => {
    const next = edited(
      entry,
      put(entryKind, id, ({ title }) => ({ title: null, mood: title, tags: null })),
    );
    expect(read(next)).toEqual({ id, mood: "Walk" });
  });

  test("text is made well-formed and loses NUL, however deep it lies", () => {
    const next = edited(entry, put(entryKind, id, { title: "a\0\ud83d", tags: ["\0b"] }));
    expect(read(next)).toMatchObject({ title: "a\ufffd", tags: ["b"] });
  });

  test("a long text cannot be written as a stamped field", () => {
    expect(() => edited(entry, put(entryKind, id, { content: "Words" }))).toThrow("text edit");
  });

  test("initial values are written only when the record is made", () => {
    const edit = put(entryKind, id, { mood: "calm" }, { initial: { title: "First" } });
    expect(read(edited(undefined, edit)).title).toBe("First");
    expect(read(edited(entry, edit)).title).toBe("Walk");
  });
});

describe("tags", () => {
  const withTags = (...tags: string[]) => edited(entry, put(entryKind, id, { tags }));

  test("two devices' additions and removals all count, and a tag that both added shows once", () => {
    const merged = mergeRecords(
      withTags("out", "Þórsmörk 🌋", "both"),
      withTags("out", "sun", "both", "a.b"),
    );
    expect(read(merged).tags).toEqual(["out", "Þórsmörk 🌋", "both", "a.b"]);
    expect(recordSchema.safeParse(merged).success).toBe(true);
  });

  test("removing a tag that both devices added removes it", () => {
    const merged = mergeRecords(withTags("both"), withTags("both"));
    expect(read(edited(merged, put(entryKind, id, { tags: [] }))).tags).toBeUndefined();
  });
});

describe("what a newer version wrote", () => {
  const newer = recordOf({
    fields: stamped(
      {
        title: { rich: true },
        mood: "wistful",
        weather: "rain",
        when: { date: "2026-03-05", place: "Vík" },
      },
      1,
    ),
    texts: { transcript: typed("Spoken") },
  });

  test("is read as far as it can be", () => {
    expect(read(newer)).toEqual({
      id,
      mood: "wistful",
      when: { date: "2026-03-05", place: "Vík" },
    });
  });

  test("outlives an edit", () => {
    expect(edited(newer, put(entryKind, id, { favorite: true }))).toMatchObject(newer);
  });
});

describe("the trash", () => {
  const trashed = edited(entry, trash(entry));

  test("an edit leaves a record there, while restoring or creating it again brings it back", () => {
    expect(read(edited(trashed, put(entryKind, id, { mood: "sad" })))).toMatchObject({
      trashedAt: TRASHED_AT,
      mood: "sad",
    });
    expect(read(edited(trashed, restore(entry)))).toEqual(read(entry));
    expect(read(edited(trashed, create(entryKind, id, {})))).toEqual(read(entry));
  });

  test("trashing twice, or restoring what is erased, writes nothing", () => {
    expect(applyEdit(trashed, trash(entry), editContext)).toBeUndefined();
    expect(applyEdit(undefined, trash(entry), editContext)).toBeUndefined();
    expect(applyEdit(toTombstone(trashed), restore(entry), editContext)).toBeUndefined();
  });

  test("creating an erased id again outranks its tombstone", () => {
    const tombstone = toTombstone(trashed);
    const applied = applyEdit(tombstone, create(entryKind, id, { title: "Again" }), editContext);

    expect(applied?.whole).toBe(true);
    expect(read(mergeRecords(tombstone, applied?.record ?? tombstone))).toEqual({
      id,
      title: "Again",
    });
  });

  test("a restored orphan lets go of its parent", () => {
    const child = edited(entry, put(entryKind, id, { parentId: idOf(2) }));
    expect(read(edited(child, restore(child, { orphan: true })))).toEqual(read(entry));
  });
});

test("a derived id is a valid id that depends on each part, not on their sum", () => {
  expect(idSchema.safeParse(derivedId("a", "bc")).success).toBe(true);
  expect(derivedId("a", "bc")).toBe(derivedId("a", "bc"));
  expect(derivedId("a", "bc")).not.toBe(derivedId("ab", "c"));
});
