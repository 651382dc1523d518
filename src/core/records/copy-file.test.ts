import { expect, test } from "vitest";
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
import { readCopy, writeCopy } from "./copy-file.ts";
import { applyEdit } from "./edit.ts";
import { put, trash } from "./edits.ts";
import { toTombstone } from "./horizon.ts";
import { readRecord } from "./kind.ts";
import { erase, mergeCopy } from "./whole-edits.ts";

const bytesOf = (text: string) => new TextEncoder().encode(text);
const fileWith = (...records: unknown[]) =>
  bytesOf(JSON.stringify({ format: "dagbok", version: 1, records }));

const content = typed("Þórsmörk 🌋");
const entry = recordOf({
  fields: stamped({ title: "Walk", weather: "rain" }, 1),
  texts: { content },
});

test("a copy carries ids, stamps and text state, but no tombstone and nothing that the server writes", () => {
  const unknown = recordOf({
    id: idOf(2),
    kind: "dream",
    fields: stamped({ trashedAt: TRASHED_AT }, 1),
  });
  const left = [
    toTombstone(recordOf({ id: idOf(3) })),
    recordOf({ id: idOf(4), kind: "server-event" }),
  ];

  const file = writeCopy([entry, unknown, ...left], TRASHED_AT);
  expect(readCopy(bytesOf(file))).toEqual({ records: [entry, unknown], damaged: [] });
});

test("a copy merges as a device would: later edits stay, and no word is lost or doubled", () => {
  const since = put(
    entryKind,
    entry.id,
    { title: "Hike" },
    { texts: { content: (text) => typed("To Þórsmörk 🌋", text) } },
  );
  const copy = { ...entry, texts: { content: typed("Þórsmörk 🌋 again", content) } };

  const merged = edited(entry, since, mergeCopy(copy));
  expect(readRecord(entryKind, merged)).toMatchObject({
    title: "Hike",
    content: "To Þórsmörk 🌋 again",
  });
  expect(applyEdit(merged, mergeCopy(copy), editContext)).toBeUndefined();
});

test("an old copy does not bring back what was erased since", () => {
  expect(edited(entry, trash(entry), erase(entry), mergeCopy(entry)).erased).toBeDefined();
});

test.each([
  ["not-json", bytesOf('{"format":')],
  ["not-json", Uint8Array.of(0x22, 0xff, 0x22)],
  ["not-a-copy", bytesOf('{"entries":[]}')],
  ["newer-version", bytesOf('{"format":"dagbok","version":2,"records":[]}')],
])("a file that is %s says so", (problem, bytes) => {
  expect(readCopy(bytes)).toEqual({ problem });
});

test("damaged records are named by their place, and the rest are read", () => {
  const brokenText = { ...entry, texts: { content: { state: "words", plain: "words" } } };
  const tooDeep = recordOf({
    fields: stamped({ deep: JSON.parse("[".repeat(99) + "]".repeat(99)) }, 1),
  });
  expect(readCopy(fileWith(null, entry, brokenText, toTombstone(entry), tooDeep))).toEqual({
    records: [entry],
    damaged: [1, 3, 4, 5],
  });
});

test("a file that was edited by hand gets plain text from its state, and well-formed fields", () => {
  const altered = {
    ...entry,
    fields: stamped({ title: "a\0\ud83d" }, 1),
    texts: { content: { ...content, plain: "Other" } },
  };
  expect(readCopy(fileWith(altered))).toEqual({
    records: [{ ...entry, fields: stamped({ title: "a\ufffd" }, 1) }],
    damaged: [],
  });
});
