import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { recordOf, stamped, TRASHED_AT, typed } from "#tests/support/records.ts";
import { toTombstone } from "./horizon.ts";
import { editText, openText, saveText } from "./long-text.ts";
import { mergeRecords } from "./merge.ts";
import { mapValues } from "./objects.ts";
import type { SyncRecord } from "./record.ts";

const step = fc.record({
  device: fc.nat(2),
  learnsFrom: fc.option(fc.nat(2)),
  field: fc.constantFrom("title", "mood", "trashedAt"),
  time: fc.nat(5),
  at: fc.nat(8),
  removed: fc.nat(2),
  inserted: fc.constantFrom("", "a", "þú "),
});

/** Three devices' copies of one record, after each has edited it and sometimes heard of another's. */
const copies = fc.array(step, { maxLength: 12 }).map((steps) => {
  const all = [recordOf(), recordOf(), recordOf()];
  for (const [
    index,
    { device, learnsFrom, field, time, at, removed, inserted },
  ] of steps.entries()) {
    const copy = mergeRecords(all[device] ?? recordOf(), all[learnsFrom ?? device] ?? recordOf());
    const document = openText(copy.texts.content?.state);
    const plain = copy.texts.content?.plain ?? "";
    document.clientID = index;
    editText(document, plain.slice(0, at) + inserted + plain.slice(at + removed));
    const fields = {
      ...copy.fields,
      ...stamped({ [field]: `value ${index}` }, time, String(index)),
    };
    all[device] = recordOf({ fields, texts: { content: saveText(document) } });
  }
  const [first = recordOf(), second = recordOf(), third = recordOf()] = all;
  return { first, second, third };
});

function law(check: (three: Record<"first" | "second" | "third", SyncRecord>) => void) {
  return () => fc.assert(fc.property(copies, check), { seed: 1, numRuns: 200 });
}

const shown = (record: SyncRecord) => ({
  ...record,
  texts: mapValues(record.texts, (text) => text.plain),
});

describe("laws", () => {
  test(
    "the order of two copies does not matter",
    law(({ first, second }) => {
      expect(shown(mergeRecords(first, second))).toEqual(shown(mergeRecords(second, first)));
    }),
  );

  test(
    "the grouping of three copies does not matter",
    law(({ first, second, third }) => {
      expect(shown(mergeRecords(mergeRecords(first, second), third))).toEqual(
        shown(mergeRecords(first, mergeRecords(second, third))),
      );
    }),
  );

  test(
    "merging a copy again changes nothing",
    law(({ first, second }) => {
      const merged = mergeRecords(first, second);
      expect(mergeRecords(mergeRecords(merged, second), first)).toEqual(merged);
    }),
  );

  test(
    "a tombstone erases every copy that its record had taken in",
    law(({ first, second }) => {
      const tombstone = toTombstone(mergeRecords(first, second));
      expect(mergeRecords(tombstone, first)).toEqual(tombstone);
      expect(mergeRecords(second, tombstone)).toEqual(tombstone);
    }),
  );

  test(
    "a tombstone spares a copy that would have changed the text",
    law(({ first, second }) => {
      const [merged, own] = [mergeRecords(first, second), first].map(
        (record) => record.texts.content?.plain,
      );
      fc.pre(merged !== own);
      expect(mergeRecords(toTombstone(first), { ...second, fields: {} }).texts).toEqual(
        second.texts,
      );
    }),
  );

  test(
    "two tombstones together erase what either did",
    law(({ first, second }) => {
      const both = mergeRecords(toTombstone(first), toTombstone(second));
      expect(mergeRecords(both, mergeRecords(first, second))).toEqual(both);
    }),
  );
});

test("the higher stamp wins each field by itself, and clearing is a value like any other", () => {
  const first = recordOf({
    fields: { ...stamped({ title: "Old" }, 1), ...stamped({ mood: null }, 4) },
  });
  const second = recordOf({ fields: stamped({ title: "New", mood: "sad", energy: "low" }, 2) });

  const values = mapValues(mergeRecords(first, second).fields, (field) => field.value);
  expect(values).toEqual({ title: "New", mood: null, energy: "low" });
});

test("a tombstone holds no content, and a field that it never saw ends in the trash", () => {
  const deletion = stamped({ trashedAt: TRASHED_AT }, 3);
  const record = recordOf({
    fields: stamped({ title: "Secret" }, 1),
    texts: { content: typed("Secret") },
  });
  const tombstone = toTombstone({ ...record, fields: { ...record.fields, ...deletion } });
  expect(JSON.stringify(tombstone)).not.toContain("Secret");
  expect(atob(tombstone.erased?.texts.content ?? "Secret")).not.toContain("Secret");

  const edited = { ...record, fields: stamped({ title: "Edited" }, 2) };
  expect(mergeRecords(tombstone, edited)).toEqual({
    ...edited,
    fields: { ...edited.fields, ...deletion },
  });
});
