import { describe, expect, test } from "vitest";
import { toTombstone } from "#core/records/horizon.ts";
import type { SyncRecord } from "#core/records/record.ts";
import { recordOf, stampAt, stamped, TRASHED_AT, typed } from "#tests/support/records.ts";
import { reconcile } from "./reconcile.ts";

const content = typed("Words");
const base = recordOf({ fields: stamped({ title: "Walk", mood: "calm" }, 1), texts: { content } });
const withFields = (values: Record<string, unknown>, time: number, record = base) => ({
  ...record,
  fields: { ...record.fields, ...stamped(values, time) },
});

function keep(local: SyncRecord, names: string[], remote: SyncRecord, whole = false) {
  return reconcile(local, { id: local.id, names, whole, setAside: {} }, remote, () => stampAt(99));
}

test("unsent fields lie over what the server sends, and the rest follow the server", () => {
  const { record, entry } = keep(
    withFields({ title: "Mine" }, 2),
    ["title"],
    withFields({ title: "Theirs", mood: "sad" }, 3),
  );
  expect(record.fields).toEqual({
    ...stamped({ title: "Mine" }, 2),
    ...stamped({ mood: "sad" }, 3),
  });
  expect(entry?.names).toEqual(["title"]);
});

test("unsent words merge with the server's", () => {
  const saying = (plain: string) => ({ ...base, texts: { content: typed(plain, content) } });
  expect(
    keep(saying("My Words"), ["content"], saying("Words too")).record.texts.content?.plain,
  ).toBe("My Words too");
});

test("a record on offer keeps what the restored server lacks", () => {
  const local = withFields({ energy: "low" }, 2);
  expect(keep(local, [], base, true).record).toEqual(local);
});

test("an unsent erasure waits for the server's verdict", () => {
  expect(
    keep(toTombstone(base), [], withFields({ title: "Theirs" }, 3), true).record.erased,
  ).toBeDefined();
});

describe("when the server has erased the record", () => {
  const tombstone = toTombstone(withFields({ trashedAt: TRASHED_AT }, 5));

  test.each([
    ["field", withFields({ title: "Mine" }, 2), "title"],
    ["field from a clock that is behind", withFields({ title: "Mine" }, 0), "title"],
    ["word", { ...base, texts: { content: typed("Words too", content) } }, "content"],
    ["restore", withFields({ trashedAt: null }, 2), "trashedAt"],
  ])("an unsent %s restores it whole, out of the trash", (_, local, name) => {
    expect(keep(local, [name], tombstone)).toMatchObject({
      record: withFields({ trashedAt: null }, 99, local),
      entry: { whole: true, names: expect.arrayContaining([name, "trashedAt"]) },
    });
  });

  test("an unsent edit that the member then trashed goes back to the trash", () => {
    const local = withFields({ title: "Mine", trashedAt: TRASHED_AT }, 6);
    expect(keep(local, ["title", "trashedAt"], tombstone).record).toEqual(local);
  });

  test.each([
    ["a write whose reply was lost", base, ["title", "content"], false],
    ["an unsent deletion", withFields({ trashedAt: TRASHED_AT }, 6), ["trashedAt"], false],
    ["an offer", base, [], true],
  ])("%s revives nothing", (_, local, names, whole) => {
    expect(keep(local, names, tombstone, whole)).toEqual({ record: tombstone, entry: undefined });
  });
});
