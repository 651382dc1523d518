import { afterAll, beforeEach, describe, expect, test } from "vitest";
import type { Cursor } from "#core/sync/protocol.ts";
import { DAY_MS } from "#core/time/durations.ts";
import { POSTGRES_URL } from "#tests/support/database.ts";
import { type Member, signUpAdmin } from "#tests/support/member.ts";
import { changeOf, idOf, recordOf, stamped, typed } from "#tests/support/records.ts";
import { serverForTest, startTestServer } from "#tests/support/server.ts";
import { snapshotOf } from "#tests/support/snapshot.ts";
import { pull, pullAll, pullPages, push, runScheduledJob } from "#tests/support/sync.ts";
import { Commit } from "./commit.ts";

const server = await startTestServer();
afterAll(server.stop);
const { db, database } = server.services;
const now = server.clock.now();
const UNKNOWN = { status: "unknown-cursor" };

let member: Member;
beforeEach(async () => {
  member = await signUpAdmin(server);
});

const entry = (number: number, values: Record<string, unknown> = { title: "A day" }) =>
  changeOf({ id: idOf(number), fields: stamped(values, now) });
const range = (from: number, count: number) =>
  Array.from({ length: count }, (_, index) => from + index);
const idsIn = (pages: { records: { id: string }[] }[]) =>
  pages.flatMap((page) => page.records.map(({ id }) => id));

describe("reading", () => {
  test("a device gets only what changed since its cursor", async () => {
    const { cursor } = await push(member, [entry(1), entry(2)]);
    await push(member, [entry(2, { mood: "calm" }), entry(3)]);

    const page = await pull(member, cursor);
    expect(idsIn([page])).toEqual([idOf(2), idOf(3)]);
    expect(await pull(member, page.cursor)).toMatchObject({ records: [], cursor: page.cursor });
  });

  test("a new device gets its settings and this week first, then the history in pages", async () => {
    await push(
      member,
      range(1, 500).map((number) => entry(number, { when: { date: "2001-01-01" } })),
    );
    const today = { date: new Date(now).toISOString().slice(0, 10) };
    const settings = changeOf({
      id: idOf(503),
      kind: "settings",
      fields: stamped({ clock: "12" }, now),
    });
    await push(member, [entry(501), entry(502, { when: today }), settings]);

    const pages = await pullPages(member);
    expect(pages.map(({ cursor }) => `${cursor.position} of ${cursor.head}`)).toEqual([
      "500 of 503",
      "503 of 503",
    ]);
    expect(idsIn(pages.slice(0, 1)).sort()).toEqual([...range(1, 500), 502, 503].map(idOf));
    expect(idsIn(pages.slice(1))).toEqual([501, 502, 503].map(idOf));
  });

  test("long entries come a few to a page, and are not all sent back at once", async () => {
    const content = typed("x".repeat(1_000_000));
    for (const number of range(1, 3))
      await push(member, [changeOf({ id: idOf(number), texts: { content } })]);
    expect((await pullPages(member)).map(({ records }) => records.length)).toEqual([1, 1, 1]);

    await database.execute("update records set bytes = 20000000 where user_id = $1", [member.id]);
    const changes = range(1, 5).map((number) => entry(number));
    expect(await member.post("/api/v1/sync", { cursor: null, changes })).toMatchObject({
      status: 413,
      body: { code: "too-large" },
    });
  });

  test("an empty device deletes nothing", async () => {
    await push(member, [entry(1)]);
    await push(member, [], null);
    await push(member, [{ ...changeOf(), whole: true }], null);
    expect((await pullAll(member)).get(idOf(1))?.fields).toEqual(entry(1).fields);
  });
});

describe("after a restore", () => {
  test("a cursor from the lost writes is unknown, even when the counter has caught up", async () => {
    const before = await push(member, [entry(1)]);
    const restore = await snapshotOf(db, member.id);
    const lost = await push(member, [entry(2)]);
    await restore();

    for (const number of [3, 4, 5]) {
      expect(await member.sync({ cursor: lost.cursor, changes: [] })).toEqual(UNKNOWN);
      expect(await member.sync({ cursor: lost.cursor, changes: [entry(9)] })).toEqual(UNKNOWN);
      await push(member, [entry(number)]);
    }
    expect(idsIn([await pull(member, before.cursor)])).toEqual([3, 4, 5].map(idOf));
  });

  test("a device that wrote while still reading its history learns that the write was lost", async () => {
    await push(
      member,
      range(1, 500).map((number) => entry(number)),
    );
    const restore = await snapshotOf(db, member.id);
    const { cursor } = await push(member, [entry(501)]);
    expect(cursor.position).toBe(500);

    await restore();
    expect(await member.sync({ cursor, changes: [] })).toEqual(UNKNOWN);
  });

  test("an old log is pruned, and a device that is up to date does not notice", async () => {
    const [old, latest] = [await push(member, [entry(1)]), await push(member, [entry(2)])];
    server.clock.advance(91 * DAY_MS);
    await runScheduledJob(server, "empty-old-trash");
    await push(member, [entry(3)]);

    expect(await member.sync({ cursor: old.cursor, changes: [] })).toEqual(UNKNOWN);
    expect(idsIn([await pull(member, latest.cursor)])).toEqual([idOf(3)]);
  });
});

// PGlite has one connection, so nothing on it is ever concurrent.
describe.runIf(POSTGRES_URL)("with concurrent writers", () => {
  test("a write waits for a slow commit, so that no reader can pass it", async () => {
    const { cursor } = await push(member, [entry(1)]);
    const isWaiting = async () => {
      const waiting =
        "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
      return (await database.execute(waiting)).rowCount > 0;
    };

    const { second, meanwhile } = await db.transaction(async (transaction) => {
      const slow = await Commit.begin(transaction, member.id, now);
      let landed = false;
      const second = push(member, [entry(3)]).finally(() => {
        landed = true;
      });
      await expect.poll(async () => landed || (await isWaiting()), { timeout: 60_000 }).toBe(true);
      const meanwhile = await pull(member, cursor);
      slow.write(recordOf({ id: idOf(2) }));
      await slow.finish();
      return { second, meanwhile };
    });
    await second;

    expect(meanwhile.records).toEqual([]);
    expect(idsIn(await pullPages(member, meanwhile.cursor))).toEqual([idOf(2), idOf(3)]);
  });

  test("a reading device misses no row and no field, across two server processes", async () => {
    const elsewhere = await serverForTest({ database, clock: server.clock });
    const remote = Object.assign(await signUpAdmin(elsewhere), { account: member.id });
    for (const [name, value] of member.cookies) remote.cookies.set(name, value);

    let writing = true;
    const writers = Promise.all(
      range(1, 6).map(async (writer) => {
        for (const number of range(writer * 100, 20)) {
          await push(writer % 2 ? member : remote, [
            entry(number),
            entry(0, { [`field${number}`]: true }),
          ]);
        }
      }),
    ).finally(() => {
      writing = false;
    });

    const read = new Map<string, object>();
    let cursor: Cursor | null = null;
    async function readOn() {
      for (let isLast = false; !isLast; ) {
        isLast = !writing;
        const page = await pull(member, cursor);
        for (const record of page.records) read.set(record.id, record.fields);
        cursor = page.cursor;
      }
    }
    await Promise.all([writers, readOn()]);

    expect(read.size).toBe(121);
    expect(Object.keys(read.get(idOf(0)) ?? {})).toHaveLength(120);
  });
});
