import { eq } from "drizzle-orm";
import { afterEach, describe, expect, test, vi } from "vitest";
import { trash } from "#core/records/edits.ts";
import { LIMITS } from "#core/records/limits.ts";
import { syncResponseSchema } from "#core/sync/protocol.ts";
import { sessions, userRoles } from "#server/accounts/tables.ts";
import { syncAccounts } from "#server/sync/tables.ts";
import type { Client } from "#tests/support/client.ts";
import { signIn, signUpAdmin } from "#tests/support/member.ts";
import { idOf } from "#tests/support/records.ts";
import { pullAll } from "#tests/support/sync.ts";
import { ApiError, callApi } from "#web/store/api.ts";
import type { Send } from "#web/store/sync/sync-device.ts";
import { problemOf } from "#web/store/sync/sync-state.ts";
import { readUnsent } from "#web/store/unsent.ts";
import {
  ENTRY,
  edit,
  entryOn,
  laptop,
  member,
  onBoth,
  phone,
  server,
  settled,
  shareEntry,
  syncAll,
} from "./two-devices.ts";

const { db } = server.services;

describe("a change that can never be accepted", () => {
  test("is set aside with its reason and stays on the device, while the rest go on", async () => {
    const tooLong = "x".repeat(LIMITS.textBytes + 1);
    await edit(laptop, { title: "Long", content: tooLong });
    await edit(laptop, { title: "Other" }, idOf(2));
    await syncAll();

    expect(await readUnsent(laptop.db)).toMatchObject({
      count: 1,
      setAside: [{ record: ENTRY, reasons: ["too-large"] }],
    });
    expect((await entryOn(laptop))?.content?.length).toBe(tooLong.length);
    expect([await entryOn(phone), await entryOn(phone, idOf(2))]).toMatchObject([
      { title: "Long" },
      { title: "Other" },
    ]);

    await edit(laptop, { content: "xxx" });
    expect(await settled()).toMatchObject(onBoth({ content: "xxx" }));
    expect(await readUnsent(laptop.db)).toEqual({ count: 0, setAside: [], files: [] });
  });

  test("is found among the others when a proxy refuses only by size", async () => {
    for (const number of [2, 3, 4, 5])
      await edit(laptop, { title: "x".repeat(number === 3 ? 5000 : 1) }, idOf(number));
    await laptop.sync(async (request) => {
      if (JSON.stringify(request).length > 4000) throw new ApiError(413, "unknown");
      return member.sync(request);
    });

    expect([...(await pullAll(member)).keys()]).toEqual([2, 4, 5].map(idOf));
    expect((await readUnsent(laptop.db)).setAside).toMatchObject([{ record: { id: idOf(3) } }]);
  });
});

describe("a change that cannot be accepted now", () => {
  test("waits out a lapse in the outbox, while pulling and deleting go on", async () => {
    await edit(phone, { title: "From the phone" }, idOf(2));
    await phone.sync();
    await db.delete(userRoles).where(eq(userRoles.userId, member.id));

    await edit(laptop, { content: "Written during the lapse" });
    expect(await laptop.sync()).toMatchObject({ held: "subscription" });
    expect(await entryOn(laptop, idOf(2))).toMatchObject({ title: "From the phone" });
    await laptop.write(trash({ ...ENTRY, id: idOf(2) }));
    await syncAll();
    expect((await entryOn(phone, idOf(2)))?.trashedAt).toBeDefined();
    expect(await readUnsent(laptop.db)).toEqual({ count: 1, setAside: [], files: [] });

    await member.redeem("WELCOME");
    expect(await settled()).toMatchObject(onBoth({ content: "Written during the lapse" }));
  });

  test("waits in a full account, and goes when the member makes room", async () => {
    await shareEntry();
    await db
      .update(syncAccounts)
      .set({ records: LIMITS.recordsPerAccount })
      .where(eq(syncAccounts.userId, member.id));
    await edit(laptop, { title: "One more" }, idOf(2));
    expect(await laptop.sync()).toMatchObject({ held: "quota" });

    await laptop.erase(ENTRY);
    await syncAll();
    expect(await entryOn(phone, idOf(2))).toMatchObject({ title: "One more" });
  });
});

describe("a request that fails", () => {
  afterEach(() => void vi.unstubAllGlobals());
  const realFetch = fetch;

  /** The app's own API client, in a browser whose `fetch` is `answer`. */
  async function problemWith(answer: (path: string, init: RequestInit) => Promise<Response>) {
    vi.stubGlobal("fetch", answer);
    const send: Send = async (body) =>
      syncResponseSchema.parse(await callApi("/api/v1/sync", { body, account: member.id }));
    return laptop
      .sync(send)
      .then(() => undefined, problemOf)
      .finally(vi.unstubAllGlobals);
  }

  const withCookiesOf =
    ({ cookies }: Client) =>
    (path: string, init: RequestInit) => {
      const headers = new Headers(init.headers);
      headers.set("Cookie", [...cookies].map((pair) => pair.join("=")).join("; "));
      return realFetch(server.url + path, { ...init, headers });
    };

  test.each([
    [
      "a server error",
      async () => Response.json({ code: "server-error" }, { status: 500 }),
      "failing",
    ],
    ["a proxy's error page", async () => new Response("Bad gateway", { status: 502 }), "failing"],
    ["a hotel's sign-in page", async () => new Response("<html>"), "offline"],
    ["no line", () => Promise.reject(new TypeError("Failed to fetch")), "offline"],
  ])("with %s leaves the outbox as it was", async (_, answer, problem) => {
    await edit(laptop, { content: "Unsent" });
    expect(await problemWith(answer)).toBe(problem);
    expect(await readUnsent(laptop.db)).toEqual({ count: 1, setAside: [], files: [] });
  });

  test("with an expired session keeps the outbox, which is sent after signing in", async () => {
    await edit(laptop, { content: "Unsent" });
    await db
      .update(sessions)
      .set({ expiresAt: new Date(0) })
      .where(eq(sessions.userId, member.id));
    expect(await problemWith(withCookiesOf(member))).toBe("signed-out");

    const again = await signIn(server, member.email);
    expect(await problemWith(withCookiesOf(again))).toBeUndefined();
    expect((await pullAll(again)).get(ENTRY.id)?.texts.content?.plain).toBe("Unsent");
  });

  test("because someone else has signed in puts nothing into their account", async () => {
    await edit(laptop, { content: "Private" });
    const other = await signUpAdmin(server);

    expect(await problemWith(withCookiesOf(other))).toBe("signed-out");
    expect((await pullAll(other)).size).toBe(0);
    expect(await laptop.db.outbox.count()).toBe(1);
  });
});
