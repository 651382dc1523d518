import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { DAY_MS } from "#core/time/durations.ts";
import { bodyOf, Client } from "#tests/support/client.ts";
import { signUpAdmin, signUpWithTrial } from "#tests/support/member.ts";
import { payingWorldForFile } from "#tests/support/paying.ts";
import { codes } from "./tables.ts";

const world = await payingWorldForFile();
const { paddle, server } = world;
const { books } = paddle;
const admin = await signUpAdmin(server);

const make = (code: string, terms: object = {}) =>
  admin.post("/api/v1/admin/codes", { code, type: "discount", percentage: 25, ...terms });
const mirrorsOf = (code: string) => books.discounts.filter((each) => each.code === code);
const refused = (code: string) => ({ body: { code } });
const monthly = (code: string) => ({ plan: "monthly", code }) as const;

test("a discount is mirrored to Paddle, comes off the first payment only, and works once", async () => {
  const validUntil = new Date(server.clock.now() + 900 * DAY_MS).toISOString();
  bodyOf(await make("quarter", { maxUses: 5, validUntil }));
  expect(mirrorsOf("QUARTER")).toMatchObject([
    {
      percentage: 25,
      limit: 5,
      expiresAt: validUntil,
      isTypable: false,
      description: "25% discount",
    },
  ]);

  const buyer = await world.join();
  const quote = await buyer.post("discount", { code: " quarter " });
  expect(quote.body).toEqual({ code: "QUARTER", percentage: 25 });
  await buyer.checkOut(monthly("QUARTER"));
  await buyer.buy(monthly("QUARTER"));
  await world.passDays(31);
  expect(buyer.charges.map(({ total }) => total)).toEqual([450, 600]);

  books.stop(buyer.subscription, "canceled");
  await world.settle();
  await world.billing.upkeep();
  expect(await buyer.post("checkout", monthly("QUARTER"))).toMatchObject(
    refused("code-already-used"),
  );
  const [code] = await server.services.db.select().from(codes).where(eq(codes.code, "QUARTER"));
  expect(code?.usedCount).toBe(1);
});

test("during a trial, the next charge shows the discount", async () => {
  bodyOf(await make("HALF", { percentage: 50 }));
  const buyer = await world.join(await signUpWithTrial(server));
  await buyer.buy(monthly("HALF"));
  expect((await buyer.overview()).subscription).toMatchObject({
    amount: 600,
    nextCharge: { amount: 300 },
  });
});

test("checkout refuses a code that is unknown, no discount, expired, too great or for a lifetime", async () => {
  bodyOf(await make("BRIEF", { validUntil: new Date(server.clock.now() + DAY_MS).toISOString() }));
  bodyOf(await make("NEARLY", { percentage: 95 }));
  const buyer = await world.join();
  server.clock.advance(DAY_MS + 1);
  for (const [order, code] of [
    [monthly("NOPE"), "code-invalid"],
    [monthly("WELCOME"), "code-invalid"],
    [monthly("BRIEF"), "code-expired"],
    [monthly("NEARLY"), "amount-too-small"],
    [{ plan: "lifetime", code: "NEARLY" }, "discount-not-for-lifetime"],
  ] as const) {
    expect(await buyer.post("checkout", order)).toMatchObject(refused(code));
  }
});

test("the use that an abandoned checkout held comes back after a day", async () => {
  bodyOf(await make("LAST", { maxUses: 1 }));
  const [first, second] = [await world.join(), await world.join()];
  const abandoned = await first.checkOut(monthly("LAST"));
  await world.passDays(0.9);
  await world.billing.upkeep();
  expect(await second.post("checkout", monthly("LAST"))).toMatchObject(refused("code-used-up"));

  await world.passDays(0.1);
  await world.billing.upkeep();
  await second.buy(monthly("LAST"));
  expect(await world.canBePaid(abandoned)).toBe(false);
});

test("a closed checkout that is paid for its discount is cancelled and refunded", async () => {
  bodyOf(await make("KEPT"));
  const buyer = await world.join();
  const kept = await buyer.checkOut(monthly("KEPT"));
  await world.passDays(2);
  books.pay(kept);
  await world.settle();
  expect([buyer.subscription.status, await buyer.access()]).toEqual(["canceled", undefined]);
  expect(buyer.refunds).toMatchObject([{ amount: 450 }]);
});

test("no code is made unless Paddle has it, and a second try does not make two", async () => {
  paddle.mishap = (call) => (call === "POST /discounts" ? "lost" : undefined);
  expect(await make("AGAIN")).toMatchObject(refused("paddle-unavailable"));
  expect(await server.services.db.$count(codes, eq(codes.code, "AGAIN"))).toBe(0);
  expect(await make("AGAIN", { percentage: 30 })).toMatchObject(refused("code-exists"));
  bodyOf(await make("AGAIN"));
  expect(mirrorsOf("AGAIN")).toHaveLength(1);
});

test.each([
  ["code", "WITH-HYPHEN"],
  ["percentage", 0],
  ["percentage", 101],
  ["validUntil", "2020-01-01T00:00:00Z"],
])("a discount with the %s %j is refused by its field", async (field, value) => {
  expect(await make("ODD", { [field]: value })).toMatchObject({ status: 400, body: { field } });
});

test("guessing is limited for the account, over every route and address", async () => {
  const buyer = await world.join();
  for (let guess = 0; guess < 10; guess += 1) {
    expect((await buyer.post("discount", { code: `A${guess}` })).status).toBe(422);
    expect((await buyer.post("checkout", monthly(`B${guess}`))).status).toBe(422);
  }
  buyer.member.address = new Client(server).address;
  expect((await buyer.member.redeem("WELCOME")).status).toBe(429);
});

test("a lifetime code stops a subscription's renewal too", async () => {
  bodyOf(await admin.post("/api/v1/admin/codes", { code: "GIFT", type: "free" }));
  const buyer = await world.subscriber();
  bodyOf(await buyer.member.redeem("GIFT"));
  await world.settle();
  expect(buyer.subscription.change).toMatchObject({ action: "cancel" });
});

test("of 50 members who race for a code with 10 uses, exactly 10 get it", async () => {
  bodyOf(await make("RACE", { maxUses: 10 }));
  bodyOf(
    await admin.post("/api/v1/admin/codes", {
      code: "SPRINT",
      type: "trial",
      trialDays: 15,
      maxUses: 10,
    }),
  );
  const buyers = await Promise.all(Array.from({ length: 50 }, () => world.join()));

  for (const answers of [
    await Promise.all(buyers.map((buyer) => buyer.post("checkout", monthly("RACE")))),
    await Promise.all(buyers.map(({ member }) => member.redeem("SPRINT"))),
  ]) {
    expect(answers.filter(({ status }) => status !== 200)).toMatchObject(
      Array(40).fill(refused("code-used-up")),
    );
  }
  const [{ id } = { id: "" }] = mirrorsOf("RACE");
  expect(books.transactions.filter(({ discountId }) => discountId === id)).toHaveLength(10);
  const access = await Promise.all(buyers.map((buyer) => buyer.access()));
  expect(access.filter(Boolean)).toHaveLength(10);
});
