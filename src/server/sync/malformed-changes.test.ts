import fc from "fast-check";
import { fromUint8Array, toUint8Array } from "js-base64";
import { afterAll, expect, test } from "vitest";
import * as Y from "yjs";
import { toTombstone } from "#core/records/horizon.ts";
import { LIMITS } from "#core/records/limits.ts";
import { editText, openText, saveText, textOf } from "#core/records/long-text.ts";
import { awkwardJson, awkwardText } from "#tests/support/awkward-values.ts";
import { signUpWithTrial } from "#tests/support/member.ts";
import { changeOf, idOf, recordOf, stampAt, stamped, typed } from "#tests/support/records.ts";
import { startTestServer } from "#tests/support/server.ts";
import { pull, pullAll, push } from "#tests/support/sync.ts";
import { emptyOldTrash } from "./empty-trash.ts";

const server = await startTestServer();
afterAll(server.stop);
const member = await signUpWithTrial(server);
const now = server.clock.now();
const good = changeOf({ id: idOf(2), fields: stamped({ title: "Good" }, now) });
const withFields = (values: Record<string, unknown>) => changeOf({ fields: stamped(values, now) });

function fragment(): string {
  const document = openText(typed("Start").state);
  const known = Y.encodeStateVector(document);
  textOf(document).insert(5, " and end");
  return fromUint8Array(Y.encodeStateAsUpdate(document, known));
}

test.each([
  ["is no object", 7, {}],
  ["has an id that is no UUID", { ...changeOf(), id: "1" }, {}],
  ["has no stamp", { ...changeOf(), fields: { title: { value: "a" } } }, {}],
  ["names a field constructor", withFields({ constructor: 1 }), {}],
  ["has a number for a title", withFields({ title: 7 }), { field: "title" }],
  [
    "has a date that does not exist",
    withFields({ when: { date: "2026-02-30" } }),
    { field: "when" },
  ],
  ["has a parent that is no id", withFields({ parentId: "x" }), { field: "parentId" }],
  ["holds NUL", withFields({ future: { "\0": 1 } }), { field: "future" }],
  ["holds half an emoji", withFields({ title: "\ud83c" }), { field: "title" }],
  [
    "nests without end",
    withFields({ deep: JSON.parse("[".repeat(99) + "]".repeat(99)) }),
    { field: "deep" },
  ],
  ["stamps its long text", withFields({ content: "Words" }), { field: "content" }],
  [
    "has a text that is not Yjs",
    { ...changeOf(), texts: { content: "words" } },
    { field: "content" },
  ],
  ["has part of a text", { ...changeOf(), texts: { content: fragment() } }, { field: "content" }],
  [
    "is a tombstone with content",
    { ...withFields({ title: "a" }), erased: { stamps: {}, texts: {} } },
    {},
  ],
  [
    "has a huge title",
    withFields({ title: "x".repeat(LIMITS.fieldBytes) }),
    { reason: "too-large", field: "title" },
  ],
  [
    "is of a kind that the server writes",
    changeOf({ kind: "server-event" }),
    { reason: "read-only" },
  ],
  ["gives a record another kind", { ...good, kind: "task" }, { reason: "wrong-kind" }],
])("a change that %s is refused with its reason, and the rest go on", async (_, bad, refusal) => {
  const { outcomes } = await push(member, [good, bad, good]);

  expect(outcomes).toEqual([
    { outcome: "accepted" },
    { outcome: "refused", reason: "malformed", ...refusal },
    { outcome: "accepted" },
  ]);
  expect([...(await pullAll(member)).keys()]).toEqual([good.id]);
});

test.each([
  ["cursor.position", { cursor: { position: -1, head: 0, token: "" }, changes: [] }],
  ["changes", { cursor: null, changes: Array(LIMITS.changesPerRequest + 1).fill(good) }],
])("a request with a bad %s is refused by that name", async (field, request) => {
  expect(await member.post("/api/v1/sync", request)).toMatchObject({
    status: 400,
    body: { field },
  });
});

/** Each is a whole document, but they share client ids, as no two honest devices' would. */
const clashingState = fc
  .array(fc.tuple(fc.nat(2), fc.string({ maxLength: 6 })), { minLength: 1, maxLength: 4 })
  .map((edits) => {
    const document = openText();
    for (const [client, text] of edits) {
      document.clientID = client;
      editText(document, text);
    }
    return saveText(document).state;
  });

const damaged = (state: fc.Arbitrary<string>) =>
  fc.tuple(state, fc.nat(), fc.nat(255)).map(([base64, index, byte]) => {
    const bytes = toUint8Array(base64);
    return fromUint8Array(bytes.with(index % bytes.length, byte));
  });

const snapshot = clashingState.map(
  (state) =>
    toTombstone(recordOf({ texts: { content: { state, plain: "" } } })).erased?.texts.content ?? "",
);

test("no change, however it is spoilt, fails a request, a later read or the emptying of the trash", async () => {
  const fuzzed = await signUpWithTrial(server);
  const id = fc.nat(30).map(idOf);
  const stamp = fc.nat(1000).map((time) => stampAt(time));
  const name = fc.constantFrom(
    "title",
    "when",
    "tags.a",
    "trashedAt",
    "parentId",
    "future",
    "content",
  );
  const value = fc.oneof(awkwardJson, id, fc.constant("2026-01-01T00:00:00Z"));
  const state = fc.oneof(clashingState, damaged(clashingState));
  const base = { id, kind: fc.constant("entry"), whole: fc.boolean() };
  const none = fc.constant({});
  const change = fc.oneof(
    fc.record({
      ...base,
      fields: fc.dictionary(name, fc.record({ value, stamp }), { maxKeys: 2 }),
      texts: none,
    }),
    fc.record({ ...base, fields: none, texts: fc.record({ content: state }) }),
    fc.record({
      ...base,
      fields: none,
      texts: none,
      erased: fc.record({
        stamps: fc.dictionary(name, stamp),
        texts: fc.record({ content: fc.oneof(snapshot, damaged(snapshot)) }),
      }),
    }),
    fc.record({ id, kind: awkwardText, fields: awkwardJson, texts: awkwardJson }),
  );

  const seen = new Set<string>();
  await fc.assert(
    fc.asyncProperty(fc.array(change, { minLength: 10, maxLength: 30 }), async (changes) => {
      const { outcomes } = await push(fuzzed, changes);
      expect(outcomes).toHaveLength(changes.length);
      for (const { outcome } of outcomes) seen.add(outcome);
    }),
    { seed: 1, numRuns: 150, endOnFailure: true },
  );
  expect([...seen]).toEqual(expect.arrayContaining(["accepted", "refused"]));

  const { records } = await pull(fuzzed);
  const trashed = records.map(({ id, kind }) =>
    changeOf({ id, kind, fields: stamped({ trashedAt: "2026-01-01T00:00:00Z" }, now) }),
  );
  await push(fuzzed, trashed);
  await emptyOldTrash(server.services.db, now * 2);
  expect((await pull(fuzzed)).records.filter((record) => !record.erased)).toEqual([]);
});
