import { describe, expect, test } from "vitest";
import { toTombstone } from "#core/records/horizon.ts";
import type { SyncRecord } from "#core/records/record.ts";
import { changeOf, recordOf, stamped, typed, wholeChangeOf } from "#tests/support/records.ts";
import { type OutboxEntry, toChange, WHOLE_RECORD, withEdit, withOutcome } from "./outbox.ts";
import type { Outcome } from "./protocol.ts";

const content = typed("Words");
const record = recordOf({
  fields: stamped({ title: "Walk", mood: "calm" }, 1),
  texts: { content },
});
const entry: OutboxEntry = {
  id: record.id,
  names: ["title", "content"],
  whole: false,
  setAside: {},
};
const retitled = { ...record, fields: { ...record.fields, ...stamped({ title: "Hike" }, 2) } };
const longer = { ...record, texts: { content: typed("Words and more", content) } };
const ACCEPTED: Outcome = { outcome: "accepted" };

/** The entry after `record` was sent, when the device holds `now` by the time of the answer. */
function answered(outcome: Outcome, now: SyncRecord = record, before = entry) {
  return withOutcome(before, now, toChange(record, before) ?? changeOf(), outcome);
}

test("only the unsent part of a record is sent, unless it is to go whole", () => {
  expect(toChange(record, entry)).toEqual(
    changeOf({ fields: stamped({ title: "Walk" }, 1), texts: { content } }),
  );
  expect(toChange(record, { ...entry, whole: true })).toEqual(wholeChangeOf(record));
});

test("edits add up in one entry, and erasing replaces them", () => {
  expect(withEdit(entry, { record, names: ["title", "mood"], whole: false }).names).toEqual([
    "title",
    "content",
    "mood",
  ]);
  expect(withEdit(entry, { record: toTombstone(record), names: [], whole: true })).toEqual({
    ...entry,
    names: [],
    whole: true,
  });
});

describe("an acknowledgement", () => {
  test("takes out the very values that were sent, and no later one", () => {
    expect(answered(ACCEPTED)).toBeUndefined();
    expect(answered(ACCEPTED, retitled)?.names).toEqual(["title"]);
    expect(answered(ACCEPTED, longer)?.names).toEqual(["content"]);
  });

  test("of an offer does not cover an erasure made meanwhile", () => {
    const offer = { ...entry, names: [], whole: true };
    expect(answered(ACCEPTED, record, offer)).toBeUndefined();
    expect(answered(ACCEPTED, toTombstone(record), offer)).toEqual(offer);
    expect(answered(ACCEPTED, retitled, offer)).toEqual(offer);
  });

  test("of a part does not cover an offer made meanwhile", () => {
    const sent = toChange(record, entry) ?? changeOf();
    expect(withOutcome({ ...entry, whole: true }, record, sent, ACCEPTED)?.whole).toBe(true);
  });
});

test.each<Outcome>([
  { outcome: "ahead" },
  { outcome: "erased" },
  { outcome: "held", reason: "quota" },
])("the outcome $outcome leaves the change in the outbox", (outcome) =>
  expect(answered(outcome)).toEqual(entry),
);

describe("a refusal", () => {
  const tooLong: Outcome = { outcome: "refused", reason: "too-large", field: "content" };
  const wrongKind: Outcome = { outcome: "refused", reason: "wrong-kind" };
  const setAside = { ...entry, setAside: { content: "too-large" } };

  test("of one field sets it aside with its reason, and the rest is sent", () => {
    expect(answered(tooLong)).toEqual(setAside);
    expect(toChange(record, setAside)?.texts).toEqual({});
    expect(answered(ACCEPTED, record, setAside)).toEqual({ ...setAside, names: ["content"] });
  });

  test("that names no field sets the record aside", () => {
    expect(answered(wrongKind)?.setAside).toEqual({ [WHOLE_RECORD]: "wrong-kind" });
    expect(toChange(record, answered(wrongKind) ?? entry)).toBeUndefined();
  });

  test("does not count against a value written since", () => {
    expect(answered(tooLong, longer)).toEqual(entry);
    expect(answered(wrongKind, retitled)).toEqual(entry);
  });

  test("is lifted by writing that field again, and not by writing another", () => {
    expect(withEdit(setAside, { record, names: ["content"], whole: false }).setAside).toEqual({});
    expect(withEdit(setAside, { record, names: ["title"], whole: false })).toEqual(setAside);
  });
});
