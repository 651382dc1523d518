import { expect, test } from "vitest";
import { idOf, recordOf, stamped, TRASHED_AT } from "#tests/support/records.ts";
import { toTombstone } from "./horizon.ts";
import { placementOf } from "./placement.ts";
import type { SyncRecord } from "./record.ts";

function under(parent: number, number: number, trashedAt: string | null = null): SyncRecord {
  return recordOf({ id: idOf(number), fields: stamped({ parentId: idOf(parent), trashedAt }, 1) });
}

test.each([
  ["a child whose parent has not arrived shows", [under(9, 1)], ["live"]],
  [
    "a trashed parent hides all below it",
    [under(9, 1, TRASHED_AT), under(1, 2), under(2, 3)],
    ["trashed", "hidden", "hidden"],
  ],
  [
    "a trashed child leaves its parent alone",
    [under(9, 1), under(1, 2, TRASHED_AT)],
    ["live", "trashed"],
  ],
  [
    "a child trashed by itself stays in the trash",
    [under(9, 1, TRASHED_AT), under(1, 2, TRASHED_AT)],
    ["trashed", "trashed"],
  ],
  [
    "the child of an erased parent is an orphan, and hides its own",
    [toTombstone(under(9, 1)), under(1, 2), under(2, 3)],
    ["erased", "orphan", "hidden"],
  ],
  [
    "records that are each other's parent show",
    [under(2, 1), under(1, 2), under(1, 3)],
    ["live", "live", "live"],
  ],
])("%s", (_, records, expected) => {
  const find = (id: string) => records.find((record) => record.id === id);
  expect(records.map((record) => placementOf(record, find))).toEqual(expected);
});
