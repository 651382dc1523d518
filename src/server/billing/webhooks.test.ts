import { eq, inArray } from "drizzle-orm";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SECURITY_PATHS } from "#core/accounts/security.ts";
import { BILLING_PATHS, transactionSchema } from "#core/billing/protocol.ts";
import { DAY_MS, MINUTE_MS } from "#core/time/durations.ts";
import { bodyOf, Client } from "#tests/support/client.ts";
import type { PaddleEvent } from "#tests/support/paddle/books.ts";
import { CARDHOLDER } from "#tests/support/paddle/entities.ts";
import { hasPublished, publishedWebhooks } from "#tests/support/paddle/published.ts";
import { API_KEY, bodyOfEvent, signature, WEBHOOK_SECRET } from "#tests/support/paddle/stand-in.ts";
import { type Buyer, payingWorldForFile } from "#tests/support/paying.ts";
import { tablesWith } from "#tests/support/traces.ts";
import { loadPurchases } from "./load-purchases.ts";
import { adjustments, checkouts, payments, subscriptions, webhookEvents } from "./tables.ts";
import { applyEvents, storeEvent } from "./webhooks.ts";

const world = await payingWorldForFile({ PADDLE_WEBHOOK_SECRET: `older, ${WEBHOOK_SECRET}` });
const { paddle, server, billing } = world;
const { books } = paddle;
const { clock, services } = server;
const { db } = services;

/** Someone who has paid, and the webhook that would let them in. */
async function paidUnheard() {
  const buyer = await world.join();
  books.pay(await buyer.checkOut());
  const [created] = paddle.outbox.splice(0);
  if (!created) throw new Error("Paying brought no event");
  return { buyer, created, body: bodyOfEvent(created) };
}

describe("signatures", () => {
  test("a forged, stale or altered webhook is refused and leaves nothing", async () => {
    const { buyer, created, body } = await paidUnheard();
    const now = clock.now();
    const good = signature(body, now);
    const attempts = [
      [body, ""],
      [body, "ts=;h1=;;="],
      [body, good.slice(0, -2)],
      [body, signature(body, now, "guessed")],
      [body, signature(body, now, "")],
      [body, signature(body, now - 6 * MINUTE_MS)],
      [body, signature(body, now + 6 * MINUTE_MS)],
      [body, signature(body, now - DAY_MS).replace(/\d+/, String(Math.floor(now / 1000)))],
      [body.replace('"600"', '"1"'), good],
      [`${body}\n`, good],
    ] as const;

    for (const [sent, header] of attempts)
      expect(await paddle.post(sent, header), header).toBe(401);
    await billing.run();
    expect(await db.$count(webhookEvents, eq(webhookEvents.id, created.event_id))).toBe(0);
    expect(await buyer.access()).toBeUndefined();

    expect(await paddle.post(body, good)).toBe(200);
    await billing.run();
    expect(await buyer.access()).toBe("subscription");
  });

  test("any of the secrets will do, in any of the hashes, over the bytes as they came", async () => {
    const body = JSON.stringify({ ...(await paidUnheard()).created, note: "Þórsmörk" }, null, 3);
    const header = `${signature(body, clock.now() - 4 * MINUTE_MS, "older")};h1=${"0".repeat(64)}`;
    expect(await paddle.post(body, header)).toBe(200);
  });

  test.each(["", "[]", '{"event_id":"evt_1"}'])(
    "the signed body %j is refused as no event",
    async (body) => {
      expect(await paddle.post(body)).toBe(400);
    },
  );

  test("a body of over a megabyte is not read", async () => {
    const answer = await new Client(server).postText(
      BILLING_PATHS.webhook,
      " ".repeat(2 ** 20 + 1),
    );
    expect(answer.status).toBe(413);
  });
});

describe("applying", () => {
  test("an event that cannot be read is kept for another try, and holds up no other", async () => {
    const { buyer, created, body } = await paidUnheard();
    const odd = { ...created, event_id: "evt_odd", data: { status: "\0" } };
    const unknown = { ...created, event_id: "evt_unknown", event_type: "report.created" };
    for (const event of [odd, unknown]) expect(await paddle.post(JSON.stringify(event))).toBe(200);
    await paddle.post(body);
    await billing.run();

    expect(await buyer.access()).toBe("subscription");
    const stored = await db
      .delete(webhookEvents)
      .where(inArray(webhookEvents.id, ["evt_odd", "evt_unknown"]))
      .returning();
    expect(Object.fromEntries(stored.map(({ id, dueAt }) => [id, dueAt]))).toEqual({
      evt_odd: new Date(clock.now() + MINUTE_MS),
      evt_unknown: null,
    });
  });

  test("a subscription that only names a member in its custom data gives them nothing", async () => {
    const [{ created }, named] = [await paidUnheard(), await world.join()];
    const { id: user_id, email: user_email } = named.member;
    const data = { ...created.data, transaction_id: null, custom_data: { user_id, user_email } };
    await paddle.post(JSON.stringify({ ...created, data }));
    await billing.run();
    expect(await db.$count(subscriptions, eq(subscriptions.id, created.data.id))).toBe(1);
    expect(await named.access()).toBeUndefined();
  });

  test("a subscription's events, shuffled and repeated, always end in the same state", async () => {
    const buyer = await world.join();
    const from = paddle.events.length;
    const transactionId = await buyer.buy();
    await buyer.change({ action: "cancel" });
    await buyer.change({ action: "keep" });
    buyer.subscription.customer.declines = true;
    await world.passDays(32);
    const renewal = transactionSchema.parse(bodyOf(await buyer.post("method"))).transactionId;
    books.pay(renewal);
    books.decide(books.adjust(transactionId, "refund"), "approved");
    await world.settle();
    await buyer.change({ action: "pause" });
    await world.settle();
    const events = paddle.events.slice(from);
    const isOwn = eq(checkouts.transactionId, transactionId);

    async function endOf(order: PaddleEvent[], applyAfter: (index: number) => boolean) {
      for (const table of [webhookEvents, subscriptions, payments, adjustments])
        await db.delete(table);
      await db
        .update(checkouts)
        .set({ subscriptionId: null, paidAt: null, reversedAt: null })
        .where(isOwn);
      for (const [index, event] of order.entries()) {
        await storeEvent(services, Buffer.from(bodyOfEvent(event)));
        if (applyAfter(index)) await applyEvents(services);
      }
      await applyEvents(services);
      await billing.run();
      const [purchase] = await loadPurchases(db, isOwn);
      const review = { reviewAt: null, busyUntil: null, attempts: 0, problem: null };
      return { ...purchase, ...review, access: await buyer.access() };
    }

    // Nothing may be put right by asking.
    paddle.mishap = () => "down";
    const expected = await endOf(events, () => true);
    expect(expected).toMatchObject({
      access: "subscription",
      reversedAt: null,
      subscription: { status: "active", scheduledAction: "pause" },
      payments: [
        { status: "completed", adjustments: [{ status: "approved" }] },
        { status: "completed", id: renewal },
      ],
    });
    const deliveries = fc.array(fc.constantFrom(...events), { maxLength: 8 }).chain((repeats) => {
      const all = [...events, ...repeats];
      return fc.shuffledSubarray(all, { minLength: all.length });
    });
    await fc.assert(
      fc.asyncProperty(deliveries, fc.integer({ min: 1, max: 3 }), async (order, every) => {
        expect(await endOf(order, (index) => index % every === 0)).toEqual(expected);
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  test.runIf(hasPublished)("Paddle's own examples are accepted and applied", async () => {
    const bodies = publishedWebhooks();
    await db.delete(webhookEvents);
    for (const body of bodies) expect(await paddle.post(body)).toBe(200);
    await billing.run();
    expect(await db.select().from(webhookEvents)).toMatchObject(Array(13).fill({ dueAt: null }));
    expect(await db.$count(payments, eq(payments.amount, 65_215))).toBeGreaterThan(0);
  });
});

test("lost webhooks heal within a day", async () => {
  const [leaves, disputes] = [
    await world.subscriber(),
    await world.subscriber({ plan: "lifetime" }),
  ];
  await billing.upkeep();
  const { buyer: joins } = await paidUnheard();
  books.stop(leaves.subscription, "canceled");
  books.adjust(disputes.charges[0]?.id ?? "", "chargeback");
  paddle.outbox.length = 0;
  const access = () => Promise.all([joins, leaves, disputes].map((buyer) => buyer.access()));

  clock.advance(DAY_MS - 1);
  await billing.upkeep();
  expect(await access()).toEqual([undefined, "subscription", "lifetime"]);
  clock.advance(1);
  paddle.mishap = (call) => (call === "GET /adjustments" ? "down" : undefined);
  await expect(billing.upkeep()).rejects.toThrow();
  paddle.mishap = () => undefined;
  await billing.upkeep();
  expect(await access()).toEqual(["subscription", undefined, undefined]);
});

describe("deleting an account", () => {
  const erase = async ({ member }: Buyer) =>
    bodyOf(await member.post(SECURITY_PATHS.deleteAccount, { eraseEverything: true }));

  test("cancels its subscription, and leaves no trace of the member with the payments", async () => {
    const buyer = await world.subscriber();
    await buyer.change({ action: "cancel" });
    await buyer.member.redeem("GUESS");
    clock.advance(MINUTE_MS);
    await erase(buyer);
    await world.settle();

    expect([buyer.subscription.status, buyer.refunds]).toEqual(["canceled", []]);
    const { id, email } = buyer.member;
    expect(await tablesWith(services.database.execute, [id, email, CARDHOLDER])).toEqual([]);
    expect(await db.$count(payments, eq(payments.subscriptionId, buyer.subscription.id))).toBe(1);
  });

  test("keeps trying while Paddle refuses, and refunds a renewal that came meanwhile", async () => {
    const buyer = await world.subscriber();
    paddle.mishap = (call) => (call.endsWith("/cancel") ? "forbidden" : undefined);
    await erase(buyer);
    for (const days of [0, 1, 31]) await world.passDays(days);
    expect(buyer.subscription.status).toBe("active");

    paddle.mishap = () => undefined;
    await world.passDays(1);
    expect(buyer.subscription.status).toBe("canceled");
    expect(buyer.refunds).toMatchObject([{ transaction: { origin: "subscription_recurring" } }]);
  });

  test("closes its open checkout, or cancels and refunds one that is paid before it can", async () => {
    const [slow, quick] = [await world.join(), await world.join()];
    const [unpaid, paid] = [await slow.checkOut(), await quick.checkOut()];
    paddle.mishap = () => "down";
    await erase(slow);
    await erase(quick);
    await world.settle();
    clock.advance(MINUTE_MS);
    books.pay(paid);
    paddle.mishap = () => undefined;
    await world.settle();

    expect(await world.canBePaid(unpaid)).toBe(false);
    expect([quick.subscription.status, quick.refunds.length]).toEqual(["canceled", 1]);
  });
});

test("no key, secret or customer is in the log", async () => {
  const buyer = await world.subscriber();
  await paddle.post("{}", "forged");
  paddle.mishap = () => "forbidden";
  await buyer.post("refresh");
  const log = server.logLines.join();
  expect(log).toMatch(/refused for its signature.*A call to Paddle failed/s);
  for (const secret of [API_KEY, WEBHOOK_SECRET, CARDHOLDER, "@example.com"]) {
    expect(log).not.toContain(secret);
  }
});
