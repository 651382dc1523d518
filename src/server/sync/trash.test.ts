import { eq } from "drizzle-orm";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import * as z from "zod/mini";
import { put } from "#core/records/edits.ts";
import { toTombstone } from "#core/records/horizon.ts";
import { erase } from "#core/records/whole-edits.ts";
import { DAY_MS } from "#core/time/durations.ts";
import { type Member, signUpAdmin } from "#tests/support/member.ts";
import {
  changeOf,
  idOf,
  recordOf,
  stamped,
  TRASHED_AT,
  typed,
  wholeChangeOf,
} from "#tests/support/records.ts";
import { startTestServer } from "#tests/support/server.ts";
import { pull, pullAll, push, runScheduledJob } from "#tests/support/sync.ts";
import { records } from "./tables.ts";
import { writeAsServer } from "./write-as-server.ts";

const server = await startTestServer();
afterAll(server.stop);
const { db } = server.services;

const content = typed("Secret words");
const entry = recordOf({ fields: stamped({ title: "Secret title" }, 1), texts: { content } });
const deletion = stamped({ trashedAt: TRASHED_AT }, 2);
const trashed = { ...entry, fields: { ...entry.fields, ...deletion } };
const childOf = (parent: number, number: number) =>
  recordOf({ id: idOf(number), kind: "step", fields: stamped({ parentId: idOf(parent) }, 1) });

let member: Member;
beforeEach(async () => {
  member = await signUpAdmin(server);
  await push(member, [changeOf(trashed)]);
});

async function erasedAfter(days: number): Promise<string[]> {
  server.clock.advance(days * DAY_MS);
  await runScheduledJob(server, "empty-old-trash");
  const all = [...(await pullAll(member)).values()];
  return all.flatMap((record) => (record.erased ? record.id : [])).sort();
}

describe("the thirty days", () => {
  test("the content is erased after them, by the server's clock, and a tombstone stays", async () => {
    const { cursor } = await push(member, [
      changeOf({ id: idOf(2), fields: stamped({ title: "Live" }, 1) }),
    ]);
    expect(await erasedAfter(29.9)).toEqual([]);
    expect(await erasedAfter(0.2)).toEqual([entry.id]);

    expect((await pull(member, cursor)).records).toEqual([toTombstone(trashed)]);
    const rows = await db.select().from(records).where(eq(records.userId, member.id));
    expect(JSON.stringify(rows)).not.toContain("Secret");
    expect(JSON.stringify(rows)).not.toContain(content.state);
  });

  test("a concurrent edit goes to the trash with the record", async () => {
    const page = await push(member, [
      changeOf({ texts: { content: typed("Secret words too", content) } }),
    ]);
    expect(page.records).toMatchObject([
      { fields: deletion, texts: { content: { plain: "Secret words too" } } },
    ]);
  });

  test("restoring stops the count, and trashing again starts it afresh", async () => {
    await push(member, [changeOf({ fields: stamped({ trashedAt: null }, 3) })]);
    expect(await erasedAfter(40)).toEqual([]);
    await push(member, [changeOf({ fields: stamped({ trashedAt: TRASHED_AT }, 4) })]);
    expect(await erasedAfter(20)).toEqual([]);
    await push(member, [changeOf({ fields: stamped({ trashedAt: TRASHED_AT }, 5) })]);
    expect(await erasedAfter(20)).toEqual([]);
    expect(await erasedAfter(11)).toEqual([entry.id]);
  });

  test("hidden children go with their parent, and one added since gets its own thirty days", async () => {
    await push(member, [childOf(1, 2), childOf(2, 3)].map(changeOf));
    await erasedAfter(20);
    await push(member, [changeOf(childOf(1, 4))]);

    expect(await erasedAfter(11)).toEqual([1, 2, 3].map(idOf));
    expect(await erasedAfter(29)).toEqual([1, 2, 3].map(idOf));
    expect(await erasedAfter(2)).toEqual([1, 2, 3, 4].map(idOf));
  });

  test("an orphan whose parent comes back is not erased", async () => {
    await erasedAfter(31);
    await push(member, [changeOf(childOf(1, 2))]);
    await erasedAfter(1);
    await push(member, [wholeChangeOf({ ...entry, fields: stamped({ trashedAt: null }, 3) })]);
    expect(await erasedAfter(40)).toEqual([]);
  });

  test("records that are each other's parent are erased once", async () => {
    await push(member, [
      changeOf(childOf(1, 2)),
      changeOf({ fields: stamped({ parentId: idOf(2) }, 1) }),
    ]);
    expect(await erasedAfter(31)).toEqual([1, 2].map(idOf));
  });
});

describe("tombstones", () => {
  const tombstone = toTombstone(trashed);

  test("an edit to an erased record is handed back, and sent whole it restores the record", async () => {
    await erasedAfter(31);
    const fields = stamped({ mood: "calm", trashedAt: null }, 3);
    expect(await push(member, [changeOf({ fields })])).toMatchObject({
      outcomes: [{ outcome: "erased" }],
      records: [tombstone],
    });

    const whole = { ...entry, fields: { ...entry.fields, ...fields } };
    expect((await push(member, [wholeChangeOf(whole)])).records).toEqual([whole]);
  });

  test("the offer of a stale copy revives nothing", async () => {
    await erasedAfter(31);
    expect((await push(member, [wholeChangeOf(entry)])).records).toEqual([tombstone]);
  });

  test("erasing on one device spares the words that it had not seen", async () => {
    await push(member, [changeOf({ texts: { content: typed("Secret words too", content) } })]);
    expect((await push(member, [wholeChangeOf(tombstone)])).records).toMatchObject([
      { fields: deletion, texts: { content: { plain: "Secret words too" } } },
    ]);
  });

  test.each([
    ["are erased with it", [], [1, 2]],
    [
      "stay if another device has restored it",
      [changeOf({ fields: stamped({ trashedAt: null }, 3) })],
      [],
    ],
  ])("when a device erases a parent, its children %s", async (_, meanwhile, erased) => {
    await push(member, [changeOf(childOf(1, 2)), ...meanwhile]);
    await push(member, [toTombstone(childOf(1, 2)), tombstone].map(wholeChangeOf));
    expect(await erasedAfter(0)).toEqual(erased.map(idOf));
  });
});

describe("what only the server writes", () => {
  const kind = { name: "server-event", schema: z.object({ title: z.optional(z.string()) }) };
  const key = { id: idOf(2), kind: kind.name };

  test("it reaches devices, cannot be changed by them, and goes without the trash", async () => {
    for (const title of ["Dentist", "Dentist, moved"]) {
      await writeAsServer(db, member.id, [put(kind, key.id, { title })], server.clock.now());
    }
    const page = await push(member, [changeOf({ ...key, fields: deletion })]);
    expect(page.outcomes).toEqual([{ outcome: "refused", reason: "read-only" }]);
    expect(page.records.at(-1)?.fields).toEqual({
      title: { value: "Dentist, moved", stamp: expect.any(String) },
    });

    await writeAsServer(db, member.id, [erase(key)], server.clock.now());
    expect(await erasedAfter(0)).toEqual([key.id]);
  });

  test("one commit can name more records than a statement has parameters", async () => {
    const gone = Array.from({ length: 70_000 }, (_, index) =>
      erase({ ...key, id: idOf(index + 10) }),
    );
    await writeAsServer(
      db,
      member.id,
      [...gone, put(kind, key.id, { title: "Left" })],
      server.clock.now(),
    );
    expect([...(await pullAll(member)).keys()]).toEqual([entry.id, key.id]);
  });
});
