import { eq } from "drizzle-orm";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { toTombstone } from "#core/records/horizon.ts";
import { LIMITS } from "#core/records/limits.ts";
import { DAY_MS, MINUTE_MS } from "#core/time/durations.ts";
import { type Member, signUpWithTrial } from "#tests/support/member.ts";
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
import { pull, push } from "#tests/support/sync.ts";
import { syncAccounts } from "./tables.ts";

const server = await startTestServer();
afterAll(server.stop);
const ACCEPTED = { outcome: "accepted" };

let member: Member;
let now: number;
beforeEach(async () => {
  member = await signUpWithTrial(server);
  now = server.clock.now();
});

const set = (values: Record<string, unknown>, time = now, id = idOf(1)) =>
  changeOf({ id, fields: stamped(values, time) });

describe("merging", () => {
  test("each field keeps its highest stamp, unaltered, in whatever order they come", async () => {
    await push(member, [set({ title: "Later" }, now)]);
    const { records } = await push(member, [
      set({ title: "Earlier", mood: "calm" }, now - 365 * DAY_MS),
    ]);

    expect(records[0]?.fields).toEqual({
      ...stamped({ title: "Later" }, now),
      ...stamped({ mood: "calm" }, now - 365 * DAY_MS),
    });
  });

  test("a stamp over five minutes ahead is handed back with the server's time", async () => {
    const limit = now + 5 * MINUTE_MS;
    const page = await push(member, [
      set({ title: "Over" }, limit + 1),
      set({ title: "At" }, limit, idOf(2)),
    ]);

    expect(page).toMatchObject({
      serverTime: now,
      outcomes: [{ outcome: "ahead" }, ACCEPTED],
      records: [{ id: idOf(2) }],
    });
  });

  test("two devices' words are both kept, and the plain text is derived from them", async () => {
    const base = typed("Walked");
    await push(member, [changeOf({ texts: { content: typed("Walked home 🌋", base) } })]);
    const { records } = await push(member, [
      changeOf({ texts: { content: typed("<b>I</b> Walked", base) } }),
    ]);

    expect(records[0]?.texts.content?.plain).toBe("<b>I</b> Walked home 🌋");
  });

  test("sending twice changes nothing, not even the cursor", async () => {
    const change = changeOf({
      fields: stamped({ when: { zone: "UTC", date: "2026-03-05" }, odd: { constructor: {} } }, now),
      texts: { content: typed("Once") },
    });
    const first = await push(member, [change]);
    expect(await push(member, [change])).toEqual(first);
    expect((await push(member, [change, change])).cursor).toEqual(first.cursor);
  });

  test("a kind, a field and a mood that the server does not know are kept", async () => {
    const records = [
      recordOf({ fields: stamped({ mood: "wistful", weather: { wind: [1.5, null] } }, now) }),
      recordOf({ id: idOf(2), kind: "dream", texts: { story: typed("Flying") } }),
    ];
    await push(member, records.map(changeOf));
    expect((await pull(member)).records).toEqual(records);
  });
});

describe("limits", () => {
  const setUsage = (usage: Partial<typeof syncAccounts.$inferInsert>) =>
    server.services.db.update(syncAccounts).set(usage).where(eq(syncAccounts.userId, member.id));

  test("an entry holds one megabyte of text, and a byte more is refused without loss", async () => {
    const full = typed("þ".repeat(LIMITS.textBytes / 2));
    await push(member, [changeOf({ texts: { content: full } })]);
    const page = await push(member, [changeOf({ texts: { content: typed("x") } })]);

    expect(page.outcomes).toEqual([{ outcome: "refused", reason: "too-large", field: "content" }]);
    expect(page.records[0]?.texts.content?.plain === full.plain).toBe(true);
  });

  test("a full account holds a new record back until the member erases another", async () => {
    const old = recordOf({ fields: stamped({ title: "Old" }, now) });
    await push(member, [changeOf(old)]);
    await setUsage({ records: LIMITS.recordsPerAccount });
    const added = set({ title: "New" }, now, idOf(2));

    expect((await push(member, [added])).outcomes).toEqual([{ outcome: "held", reason: "quota" }]);
    const erased = wholeChangeOf(toTombstone(old));
    expect((await push(member, [erased, added])).outcomes).toEqual([ACCEPTED, ACCEPTED]);
  });

  test("an account with no bytes left can still shorten and trash a record", async () => {
    await push(member, [set({ title: "Short" })]);
    await setUsage({ bytes: LIMITS.bytesPerAccount });

    const changes = [
      set({ title: "Much longer" }, now + 1),
      set({ title: "S" }, now + 2),
      set({ trashedAt: TRASHED_AT }),
    ];
    expect((await push(member, changes)).outcomes).toEqual([
      { outcome: "held", reason: "quota" },
      ACCEPTED,
      ACCEPTED,
    ]);
  });
});

describe("after a lapse", () => {
  const entry = () => recordOf({ fields: stamped({ title: "Kept" }, now) });
  beforeEach(async () => {
    await push(member, [changeOf(entry())]);
    server.clock.advance(31 * DAY_MS);
  });

  test("a member reads everything, and new writing is held", async () => {
    const page = await push(member, [
      set({ title: "New" }, now + 1),
      set({ title: "New" }, now, idOf(2)),
    ]);

    expect(page.outcomes).toEqual(Array(2).fill({ outcome: "held", reason: "subscription" }));
    expect((await pull(member)).records).toEqual([entry()]);
  });

  test("a member trashes and erases", async () => {
    const trashed = await push(member, [set({ trashedAt: TRASHED_AT }, now + 1)]);
    expect(trashed.outcomes).toEqual([ACCEPTED]);

    const tombstones = trashed.records.map(toTombstone);
    expect(await push(member, tombstones.map(wholeChangeOf))).toMatchObject({
      outcomes: [ACCEPTED],
      records: tombstones,
    });
  });

  test("an edit does not ride in on a deletion", async () => {
    const page = await push(member, [set({ title: "New", trashedAt: TRASHED_AT }, now + 1)]);

    expect(page.outcomes).toEqual([{ outcome: "held", reason: "subscription" }]);
    expect(page.records[0]?.fields).toMatchObject({
      title: { value: "Kept" },
      trashedAt: { value: TRASHED_AT },
    });
  });
});

describe("after the server's own clock was put back", () => {
  const old = () => recordOf({ fields: stamped({ title: "Old", mood: "calm" }, now + DAY_MS) });
  async function sendTomorrow(change: unknown) {
    server.clock.advance(DAY_MS);
    await push(member, [change]);
    server.clock.advance(-DAY_MS);
  }

  test("a member can still change what they wrote before", async () => {
    await sendTomorrow(changeOf(old()));
    const { records } = await push(member, [set({ title: "New" })]);
    expect(records[0]?.fields).toEqual({ ...old().fields, ...stamped({ title: "New" }, now) });
  });

  test("a member can still erase it", async () => {
    await sendTomorrow(changeOf(old()));
    const restamped = recordOf({ fields: stamped({ title: "Old", mood: "calm" }, now) });
    const { records } = await push(member, [wholeChangeOf(toTombstone(restamped))]);
    expect(records[0]?.erased).toBeDefined();
  });

  test("a member can still write again what they had erased", async () => {
    await sendTomorrow(wholeChangeOf(toTombstone(old())));
    const again = recordOf({ fields: stamped({ title: "Again" }, now) });
    expect((await push(member, [wholeChangeOf(again)])).records).toEqual([again]);
  });
});
