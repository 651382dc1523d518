import { eq } from "drizzle-orm";
import { afterAll, describe, expect, test } from "vitest";
import { BILLING_PATHS } from "#core/billing/protocol.ts";
import { DAY_MS } from "#core/time/durations.ts";
import { userRoles, users } from "#server/accounts/tables.ts";
import { bodyOf } from "#tests/support/client.ts";
import { signUp, signUpAdmin, signUpWithTrial } from "#tests/support/member.ts";
import { serverForTest, startTestServer } from "#tests/support/server.ts";
import { codes } from "./tables.ts";

const server = await startTestServer();
afterAll(server.stop);
const { clock } = server;
const { db } = server.services;
const admin = await signUpAdmin(server);

const CODES = "/api/v1/admin/codes";
const makeCode = async (code: object) => bodyOf(await admin.post(CODES, code));
const refusal = (code: string) => ({ status: 422, body: { code, field: "code" } });

describe("access", () => {
  test("WELCOME gives thirty days, which end on the server's clock", async () => {
    const member = await signUp(server);
    expect((await member.get("/api/v1/instance")).body).toMatchObject({ welcomeTrialDays: 30 });
    expect((await member.redeem(" welcome ")).status).toBe(200);
    const access = { reason: "trial", until: clock.now() + 30 * DAY_MS };

    clock.advance(30 * DAY_MS - 1);
    expect(await member.viewer()).toMatchObject({ access, trialUsed: true });
    clock.advance(1);
    expect(await member.viewer()).toMatchObject({ access: null, trialUsed: true });
  });

  test("a lifetime code replaces a trial, never ends, and outlives the code itself", async () => {
    await makeCode({ code: "friend", type: "free" });
    const member = await signUpWithTrial(server);
    await member.redeem("FRIEND");
    await db.delete(codes).where(eq(codes.code, "FRIEND"));

    clock.advance(4000 * DAY_MS);
    expect(await member.viewer()).toMatchObject({ access: { reason: "lifetime", until: null } });
  });

  test.each([
    ["2023-09-30T23:59:59Z", { reason: "early", until: null }],
    ["2023-10-01T00:00:00Z", null],
  ])("an account made at %s has the access %j", async (createdAt, access) => {
    const member = await signUp(server);
    await db
      .update(users)
      .set({ createdAt: new Date(createdAt) })
      .where(eq(users.id, member.id));
    expect(await member.viewer()).toMatchObject({ access });
  });

  test("an admin who loses the role loses it on the next request", async () => {
    const member = await signUpAdmin(server);
    expect(await member.viewer()).toMatchObject({ admin: true, access: { reason: "admin" } });

    await db.delete(userRoles).where(eq(userRoles.userId, member.id));
    expect(await member.viewer()).toMatchObject({ admin: false, access: null });
    expect(await member.post(CODES, { code: "MINE", type: "free" })).toMatchObject({
      status: 403,
      body: { code: "admin-only" },
    });
  });
});

describe("redeeming", () => {
  test.each(["NOPE", "", "%", "\0\ud83c"])("the unknown code %j gives nothing", async (code) => {
    expect(await admin.redeem(code)).toMatchObject({
      status: 422,
      body: { code: "code-invalid", message: "Invalid coupon code" },
    });
  });

  test("a code works once for an account, which has one trial and one lifetime", async () => {
    await makeCode({ code: "NINETY", type: "trial", trialDays: 90 });
    await makeCode({ code: "LIFE-1", type: "free" });
    await makeCode({ code: "LIFE-2", type: "free" });
    const member = await signUpWithTrial(server);

    expect(await member.redeem("WELCOME")).toMatchObject(refusal("code-already-used"));
    expect(await member.redeem("NINETY")).toMatchObject(refusal("trial-already-used"));
    expect((await member.redeem("LIFE-1")).status).toBe(200);
    expect(await member.redeem("LIFE-2")).toMatchObject(refusal("already-lifetime"));
  });

  test("a code works until its end, and then says that it has expired", async () => {
    const validUntil = new Date(clock.now() + DAY_MS).toISOString();
    await makeCode({ code: "SPRING", type: "trial", trialDays: 15, validUntil });
    const [early, late] = [await signUp(server), await signUp(server)];

    clock.advance(DAY_MS);
    await early.redeem("SPRING");
    expect(await early.viewer()).toMatchObject({ access: { until: clock.now() + 15 * DAY_MS } });
    clock.advance(1);
    expect((await late.redeem("SPRING")).body).toMatchObject({
      message: "This coupon has expired",
    });
  });

  test("a discount grants no access", async () => {
    await db.insert(codes).values({ code: "QUARTER", type: "discount" });
    const member = await signUp(server);
    expect(await member.redeem("QUARTER")).toMatchObject(refusal("code-needs-checkout"));
    expect(await member.viewer()).toMatchObject({ access: null });
  });

  test("without Paddle's keys nothing is for sale, and no discount can be made", async () => {
    const off = { status: 409, body: { code: "payments-off" } };
    expect((await admin.get(BILLING_PATHS.offer)).body).toEqual({ checkout: null, prices: [] });
    expect(await admin.post(BILLING_PATHS.checkout, { plan: "monthly" })).toMatchObject(off);
    expect(await admin.post(BILLING_PATHS.webhook)).toMatchObject(off);
    expect(
      await admin.post(CODES, { code: "TEN", type: "discount", percentage: 10 }),
    ).toMatchObject(off);
  });

  test("of eight members who try at once, three get a code with three uses", async () => {
    await makeCode({ code: "THREE", type: "free", maxUses: 3 });
    const members = await Promise.all(Array.from({ length: 8 }, () => signUp(server)));

    const answers = await Promise.all(members.map((member) => member.redeem("THREE")));
    expect(answers.filter(({ status }) => status !== 200)).toMatchObject(
      Array(5).fill(refusal("code-used-up")),
    );
    const viewers = await Promise.all(members.map((member) => member.viewer()));
    expect(viewers.filter((viewer) => viewer?.access)).toHaveLength(3);
  });

  test("a member who sends several trial codes at once gets one trial", async () => {
    const names = ["RACE-1", "RACE-2", "RACE-3"];
    for (const code of names) await makeCode({ code, type: "trial", trialDays: 15 });
    const member = await signUp(server);

    const answers = await Promise.all([...names, ...names].map((code) => member.redeem(code)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 422, 422, 422, 422, 422]);
  });

  test("the free trial is no longer offered once WELCOME is used up", async () => {
    const own = await serverForTest();
    await own.services.db.update(codes).set({ maxUses: 1 });
    const member = await signUpWithTrial(own);
    expect((await member.get("/api/v1/instance")).body).toMatchObject({ welcomeTrialDays: null });
  });
});

describe("making a code", () => {
  test("a name that exists is refused", async () => {
    expect(await admin.post(CODES, { code: "welcome", type: "free" })).toMatchObject({
      status: 409,
      body: { code: "code-exists" },
    });
  });

  test.each([
    ["code", "no spaces"],
    ["trialDays", 31],
    ["maxUses", 0],
    ["maxUses", 2 ** 31],
    ["validUntil", "tomorrow"],
    ["validUntil", "0000-01-01T00:00:00Z"],
    ["validUntil", "9999-12-31T23:59:59-12:00"],
  ])("a %s of %j is refused by its field", async (field, value) => {
    const code = { code: "ODD", type: "trial", trialDays: 30, [field]: value };
    expect(await admin.post(CODES, code)).toMatchObject({ status: 400, body: { field } });
  });
});
