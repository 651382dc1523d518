import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { SECURITY_PATHS } from "#core/accounts/security.ts";
import { BILLING_PATHS, invoiceSchema, transactionSchema } from "#core/billing/protocol.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "#core/time/durations.ts";
import { users } from "#server/accounts/tables.ts";
import { bodyOf, Client } from "#tests/support/client.ts";
import { signIn, signUp, signUpWithTrial } from "#tests/support/member.ts";
import { type Buyer, payingWorldForFile } from "#tests/support/paying.ts";
import { applyEvents } from "./webhooks.ts";

const world = await payingWorldForFile();
const { paddle, server } = world;
const { books } = paddle;
const { clock } = server;

const endOf = ({ subscription }: Buyer) => subscription.period?.end ?? Number.NaN;
const refused = (code: string) => ({ body: { code } });
const amountsOf = ({ charges }: Buyer) => charges.map(({ total, credit }) => total - credit);

describe("buying", () => {
  test("a visitor is shown Paddle's prices, and nothing secret", async () => {
    expect((await new Client(server).get(BILLING_PATHS.offer)).body).toEqual({
      checkout: {
        token: "test_standin",
        environment: "sandbox",
        script: `${paddle.url}/paddle.js`,
      },
      prices: [
        { plan: "monthly", amount: 600 },
        { plan: "yearly", amount: 6000 },
        { plan: "lifetime", amount: 15_000 },
      ],
    });
  });

  test("only a completed payment lets a member in, and then it renews", async () => {
    const buyer = await world.join();
    const transactionId = await buyer.checkOut();
    expect(paddle.exchanges.at(-1)).toMatchObject({ sent: { currency_code: "USD" } });
    books.decline(transactionId);
    await world.settle();
    expect(await buyer.access()).toBeUndefined();
    expect(await buyer.overview()).toMatchObject({ awaitsPayment: true, payments: [] });

    books.pay(transactionId);
    await world.settle();
    expect(await buyer.member.viewer()).toMatchObject({
      access: { reason: "subscription", until: endOf(buyer) },
    });
    await world.passTo(endOf(buyer));
    expect(await buyer.overview()).toMatchObject({
      subscription: { status: "active", nextCharge: { amount: 600, at: endOf(buyer) } },
      awaitsPayment: false,
      payments: [
        { amount: 600, state: "completed", at: clock.now() },
        { amount: 600, state: "completed", transactionId },
      ],
    });
  });

  test("the page after payment can confirm it before any webhook has come", async () => {
    const buyer = await world.join();
    books.pay(await buyer.checkOut());
    expect(await buyer.access()).toBeUndefined();
    expect((await buyer.post("refresh")).body).toMatchObject({ awaitsPayment: false });
    expect(await buyer.access()).toBe("subscription");
  });

  test("during a trial, charging starts when the trial ends", async () => {
    const buyer = await world.join(await signUpWithTrial(server));
    const trialEndsAt = clock.now() + 30 * DAY_MS;
    await world.passDays(10.5);
    await buyer.buy({ plan: "yearly" });
    expect((await buyer.overview()).subscription).toMatchObject({
      status: "trialing",
      plan: "yearly",
      nextCharge: { amount: 6000, at: trialEndsAt + 12 * HOUR_MS },
    });

    await world.passTo(trialEndsAt);
    expect([await buyer.access(), amountsOf(buyer)]).toEqual(["subscription", []]);
    await world.passDays(1);
    expect(amountsOf(buyer)).toEqual([6000]);
    await world.passDays(13);
    expect((await buyer.overview()).withdrawable).toMatchObject([{ amount: 6000 }]);
  });

  test("an invoice is given to its own member only", async () => {
    const [buyer, other] = [await world.join(), await world.subscriber()];
    const transactionId = await buyer.buy();
    const { url } = invoiceSchema.parse(bodyOf(await buyer.post("invoice", { transactionId })));
    expect(await (await fetch(url)).text()).toContain("$6.00");
    expect(await other.post("invoice", { transactionId })).toMatchObject(refused("no-invoice"));
  });

  test("a customer whom Paddle has archived can buy again", async () => {
    const buyer = await world.subscriber();
    books.stop(buyer.subscription, "canceled");
    buyer.subscription.customer.status = "archived";
    await world.settle();
    await buyer.buy();
    expect(await buyer.access()).toBe("subscription");
  });
});

describe("an address that Paddle knows from another account", () => {
  test("reaches that customer, and the credit that they have left, only once it is verified", async () => {
    const first = await world.subscriber({ plan: "yearly" });
    await world.passDays(15);
    await first.change({ action: "change-plan", plan: "monthly" });
    const again = await signIn(server, first.member.email);
    bodyOf(await again.post(SECURITY_PATHS.deleteAccount, { eraseEverything: true }));
    await world.settle();
    const { customer } = first.subscription;
    customer.status = "archived";
    const before = structuredClone([customer, books.transactions.length]);

    const second = await world.join(await signUp(server, { email: first.member.email }));
    expect(await second.post("checkout", { plan: "monthly" })).toMatchObject(
      refused("verify-email-first"),
    );
    expect([customer, books.transactions.length]).toEqual(before);

    const { db } = server.services;
    await db.update(users).set({ emailVerified: true }).where(eq(users.id, second.member.id));
    await second.buy();
    expect(await second.overview()).toMatchObject({
      subscription: { nextCharge: { amount: 0 } },
      payments: [],
    });
  });
});

describe("nobody is sold a second subscription", () => {
  test("not with one that runs, is paused, or was paid a moment ago", async () => {
    const buyer = await world.join();
    const again = () => buyer.post("checkout", { plan: "yearly" });
    books.pay(await buyer.checkOut());
    expect(await again()).toMatchObject(refused("already-subscribed"));
    books.stop(buyer.subscription, "paused");
    await world.settle();
    expect(await again()).toMatchObject(refused("already-subscribed"));
  });

  test("a new checkout closes the one that is open in another tab", async () => {
    const buyer = await world.join();
    const first = await buyer.checkOut();
    books.fillIn(first);
    await buyer.checkOut({ plan: "yearly" });
    expect(() => books.pay(first)).toThrow("immutable");
  });

  test("a draft, which Paddle will not cancel, makes way too, and is cancelled once it is filled in", async () => {
    const buyer = await world.join();
    const first = await buyer.checkOut();
    const second = await buyer.checkOut({ plan: "yearly" });
    expect([await world.canBePaid(first), await world.canBePaid(second)]).toEqual([false, true]);
  });

  test("a closed checkout that is paid all the same counts at the list price", async () => {
    const buyer = await world.join();
    const first = await buyer.checkOut();
    const second = await buyer.checkOut({ plan: "yearly" });
    books.pay(first);
    await world.settle();
    expect([await buyer.access(), buyer.refunds]).toEqual(["subscription", []]);
    expect(await world.canBePaid(second)).toBe(false);
  });

  test("one that was kept for its trial gives nothing, and does not make the next a duplicate", async () => {
    const buyer = await world.join(await signUpWithTrial(server));
    const kept = await buyer.checkOut();
    await world.passDays(31);
    const fresh = await buyer.checkOut();
    books.pay(kept);
    await paddle.deliver();
    await applyEvents(server.services);
    expect(await buyer.access()).toBeUndefined();

    clock.advance(MINUTE_MS);
    books.pay(fresh);
    clock.advance(MINUTE_MS);
    await world.settle();
    expect(buyer.subscriptions.map(({ status }) => status)).toEqual(["canceled", "active"]);
    expect([await buyer.access(), buyer.refunds]).toEqual(["subscription", []]);
  });

  test("of checkouts that are asked for at once, only one can be paid", async () => {
    const buyer = await world.join();
    const answers = await Promise.all(
      [1, 2, 3, 4].map(() => buyer.post("checkout", { plan: "monthly" })),
    );
    const given = answers.flatMap(({ body }) => transactionSchema.safeParse(body).data ?? []);
    const payable = [];
    for (const { transactionId } of given) payable.push(await world.canBePaid(transactionId));
    expect(payable.filter(Boolean)).toHaveLength(1);
  });

  test("one that gets through all the same is cancelled and refunded", async () => {
    const buyer = await world.join();
    const first = await buyer.checkOut();
    await buyer.buy();
    clock.advance(MINUTE_MS);
    books.pay(first);
    await world.settle();

    expect(buyer.subscriptions.map(({ status }) => status)).toEqual(["active", "canceled"]);
    expect(buyer.refunds).toMatchObject([{ amount: 600, transaction: { id: first } }]);
    expect(await buyer.access()).toBe("subscription");
  });
});

describe("lifetime", () => {
  test("buying it ends a subscription without another charge, and leaves nothing to buy", async () => {
    const buyer = await world.subscriber();
    await world.passDays(1);
    await buyer.buy({ plan: "lifetime" });
    expect(await buyer.overview()).toMatchObject({
      subscription: { scheduled: { action: "cancel" }, nextCharge: null, actions: [] },
      mayBuy: [],
    });
    expect(await buyer.post("checkout", { plan: "lifetime" })).toMatchObject(
      refused("already-lifetime"),
    );

    await world.passDays(400);
    expect([buyer.subscription.status, amountsOf(buyer)]).toEqual(["canceled", [600, 15_000]]);
    expect([await buyer.access(), buyer.refunds]).toEqual(["lifetime", []]);
  });

  test("a chargeback ends it, winning the dispute brings it back, and a second ends it again", async () => {
    const buyer = await world.join();
    const transactionId = await buyer.buy({ plan: "lifetime" });
    books.adjust(transactionId, "chargeback");
    await world.settle();
    expect(await buyer.access()).toBeUndefined();
    expect((await buyer.overview()).payments).toMatchObject([{ state: "charged_back" }]);

    books.adjust(transactionId, "chargeback_reverse");
    await world.settle();
    expect(await buyer.access()).toBe("lifetime");

    await world.passDays(1);
    books.adjust(transactionId, "chargeback");
    await world.settle();
    expect(await buyer.access()).toBeUndefined();
  });
});

describe("cancelling", () => {
  test("renewal stops at once, can be brought back, and access lasts to the period's end", async () => {
    const buyer = await world.subscriber();
    const end = endOf(buyer);
    const ending = {
      scheduled: { action: "cancel", at: end },
      nextCharge: null,
      actions: ["keep"],
    };
    expect(await buyer.change({ action: "cancel" })).toMatchObject(ending);
    expect(await buyer.change({ action: "keep" })).toMatchObject({ nextCharge: { at: end } });
    await buyer.change({ action: "cancel" });

    await world.passTo(end - 1);
    expect(await buyer.access()).toBe("subscription");
    await world.passTo(end);
    expect([await buyer.access(), amountsOf(buyer)]).toEqual([undefined, [600]]);
    await world.passDays(1);
    await buyer.buy();
    expect([await buyer.access(), buyer.refunds]).toEqual(["subscription", []]);
  });

  test("while Paddle is down it is noted, and passed on later", async () => {
    const buyer = await world.subscriber();
    paddle.mishap = () => "down";
    expect(await buyer.change({ action: "cancel" })).toMatchObject({
      isEndQueued: true,
      nextCharge: null,
    });
    await world.passDays(1);
    paddle.mishap = () => undefined;
    await world.passDays(1);
    expect(buyer.subscription.change).toMatchObject({ action: "cancel" });

    await buyer.change({ action: "keep" });
    await world.passDays(1);
    expect(buyer.subscription.change).toBeNull();
  });

  test("a failed renewal that is collected after a noted cancellation is refunded", async () => {
    const buyer = await world.subscriber();
    buyer.subscription.customer.declines = true;
    await world.passTo(endOf(buyer) + DAY_MS);
    paddle.mishap = () => "down";
    await buyer.change({ action: "cancel" });
    clock.advance(MINUTE_MS);
    books.pay(books.unpaidOf(buyer.subscription)?.id ?? "");
    paddle.mishap = () => undefined;
    await world.passDays(1);
    expect(buyer.refunds).toMatchObject([{ transaction: { origin: "subscription_recurring" } }]);
  });

  test("minutes before a renewal, which Paddle has locked, the renewal is refunded", async () => {
    const buyer = await world.subscriber();
    await world.passTo(endOf(buyer) - 10 * MINUTE_MS);
    expect(await buyer.post("change", { action: "pause" })).toMatchObject(
      refused("subscription-locked"),
    );
    await buyer.change({ action: "cancel" });
    await world.passDays(1);
    expect(buyer.refunds).toMatchObject([{ transaction: { origin: "subscription_recurring" } }]);

    for (const refund of buyer.refunds) books.decide(refund, "approved");
    await world.settle();
    expect([buyer.subscription.status, await buyer.access()]).toEqual(["canceled", undefined]);
  });

  test.each(["is about to pause", "is paused", "is past due"])(
    "works when it %s",
    async (state) => {
      const buyer = await world.subscriber();
      if (state === "is past due") buyer.subscription.customer.declines = true;
      else await buyer.change({ action: "pause", months: 1 });
      if (state !== "is about to pause") await world.passTo(endOf(buyer));

      expect((await buyer.change({ action: "cancel" }))?.isEndQueued).not.toBe(true);
      expect(buyer.subscription.status).toBe(state === "is about to pause" ? "active" : "canceled");
      await world.passDays(100);
      expect([buyer.subscription.status, amountsOf(buyer)]).toEqual(["canceled", [600]]);
    },
  );
});

describe("changing", () => {
  test("a pause begins when the period ends, and resuming charges once", async () => {
    const buyer = await world.subscriber();
    await buyer.change({ action: "pause" });
    expect(await buyer.access()).toBe("subscription");
    await world.passDays(90);
    expect([await buyer.access(), amountsOf(buyer)]).toEqual([undefined, [600]]);

    paddle.mishap = (call) => (call.endsWith("/resume") ? "lost" : undefined);
    expect(await buyer.post("change", { action: "resume" })).toMatchObject(
      refused("paddle-unavailable"),
    );
    expect(await buyer.post("change", { action: "resume" })).toMatchObject(
      refused("subscription-changed"),
    );
    expect([await buyer.access(), amountsOf(buyer)]).toEqual(["subscription", [600, 600]]);
  });

  test("a pause for three months ends by itself", async () => {
    const buyer = await world.subscriber();
    const end = endOf(buyer);
    const resumesAt = (await buyer.change({ action: "pause", months: 3 }))?.resumesAt ?? 0;
    expect([89, 90, 91, 92]).toContain((resumesAt - end) / DAY_MS);
    await world.passTo(resumesAt - 1);
    expect((await buyer.overview()).subscription).toMatchObject({ status: "paused", resumesAt });
    await world.passTo(resumesAt);
    expect(await buyer.access()).toBe("subscription");
  });

  test("a change of plan costs what its preview said, and credit comes off the next charge", async () => {
    const buyer = await world.subscriber();
    await world.passTo((clock.now() + 3 * endOf(buyer)) / 4);
    expect((await buyer.post("preview", { plan: "yearly" })).body).toMatchObject({
      dueNow: 5850,
      recurring: 6000,
    });
    expect(amountsOf(buyer)).toEqual([600]);
    await buyer.change({ action: "change-plan", plan: "yearly" });
    await buyer.change({ action: "change-plan", plan: "yearly" });
    expect(amountsOf(buyer)).toEqual([600, 5850]);

    expect((await buyer.post("preview", { plan: "monthly" })).body).toMatchObject({
      dueNow: 0,
      credit: 5400,
    });
    await buyer.change({ action: "change-plan", plan: "monthly" });
    await world.settle();
    expect((await buyer.overview()).subscription).toMatchObject({
      plan: "monthly",
      nextCharge: { amount: 0 },
    });
  });

  test("a year cannot be turned into credit while it can still be refunded too", async () => {
    const buyer = await world.subscriber({ plan: "yearly" });
    await world.passDays(14);
    expect((await buyer.overview()).subscription?.actions).not.toContain("change-plan");
    expect(await buyer.post("change", { action: "change-plan", plan: "monthly" })).toMatchObject(
      refused("subscription-changed"),
    );
    clock.advance(1);
    expect(await buyer.change({ action: "change-plan", plan: "monthly" })).toMatchObject({
      plan: "monthly",
    });
  });

  test("a trial code is refused while the subscription would charge for its days", async () => {
    const buyer = await world.subscriber();
    expect(await buyer.member.redeem("WELCOME")).toMatchObject(refused("trial-while-subscribed"));
    books.stop(buyer.subscription, "canceled");
    await world.settle();
    bodyOf(await buyer.member.redeem("WELCOME"));
  });

  test("a declined card leaves the plan as it was", async () => {
    const buyer = await world.subscriber();
    buyer.subscription.customer.declines = true;
    const answer = await buyer.post("change", { action: "change-plan", plan: "yearly" });
    expect(answer).toMatchObject(refused("payment-declined"));
    expect((await buyer.overview()).subscription?.plan).toBe("monthly");
  });

  test("after a failed renewal access goes on, until a new card pays it or Paddle gives up", async () => {
    const [mends, leaves] = [await world.subscriber(), await world.subscriber()];
    for (const { subscription } of [mends, leaves]) subscription.customer.declines = true;
    await world.passTo(endOf(mends));
    expect(await mends.member.viewer()).toMatchObject({
      access: { reason: "subscription" },
      lapse: { kind: "past-due" },
    });

    books.pay(transactionSchema.parse(bodyOf(await mends.post("method"))).transactionId);
    await world.settle();
    expect((await mends.overview()).payments).toMatchObject(Array(2).fill({ state: "completed" }));
    await world.passDays(30);
    expect([await mends.access(), await leaves.access()]).toEqual(["subscription", undefined]);
  });
});

describe("refunds", () => {
  test("withdrawing cancels, asks for the refund once, and shows its state", async () => {
    const buyer = await world.join();
    const transactionId = await buyer.buy();
    await world.passDays(14);
    paddle.mishap = (call) => (call === "POST /adjustments" ? "lost" : undefined);
    bodyOf(await buyer.post("withdraw", { transactionId }));
    await world.billing.run();
    expect(await buyer.overview()).toMatchObject({
      subscription: null,
      withdrawable: [],
      withdrawals: [{ amount: 600, state: "requested" }],
    });
    expect(await buyer.access()).toBeUndefined();

    paddle.outbox.length = 0;
    await world.passDays(1);
    expect(buyer.refunds).toMatchObject([{ amount: 600 }]);
    expect((await buyer.overview()).withdrawals).toMatchObject([{ state: "pending_approval" }]);
    for (const refund of buyer.refunds) books.decide(refund, "approved");
    await world.settle();
    expect(await buyer.overview()).toMatchObject({
      payments: [{ state: "refunded" }],
      withdrawals: [{ state: "approved" }],
    });
    await world.passDays(31);
    expect(await buyer.overview()).toMatchObject({
      payments: [{ state: "refunded" }],
      withdrawals: [],
    });
  });

  test("the 14 days count from when the money was taken, not from a try that failed", async () => {
    const buyer = await world.join(await signUpWithTrial(server));
    await buyer.buy();
    buyer.subscription.customer.declines = true;
    await world.passTo(endOf(buyer) + 20 * DAY_MS);
    books.pay(books.unpaidOf(buyer.subscription)?.id ?? "");
    await world.settle();
    expect(await buyer.overview()).toMatchObject({
      payments: [{ at: clock.now() }],
      withdrawable: [{ amount: 600, until: clock.now() + 14 * DAY_MS }],
    });
  });

  test("it is refused after 14 days, and for another member's purchase", async () => {
    const [buyer, other] = [await world.join(), await world.join()];
    const transactionId = await buyer.buy();
    expect(await other.post("withdraw", { transactionId })).toMatchObject(
      refused("withdrawal-closed"),
    );
    await world.passTo(clock.now() + 14 * DAY_MS + 1);
    expect(await buyer.post("withdraw", { transactionId })).toMatchObject(
      refused("withdrawal-closed"),
    );
    expect(await buyer.access()).toBe("subscription");
  });

  test("it returns all that is left of every charge, and a rejection is shown and not repeated", async () => {
    const buyer = await world.join();
    const transactionId = await buyer.buy();
    books.decide(books.adjust(transactionId, "refund", 100), "approved");
    await buyer.change({ action: "change-plan", plan: "yearly" });
    bodyOf(await buyer.post("withdraw", { transactionId }));
    await world.billing.run();
    expect(buyer.refunds.map(({ amount }) => amount).sort()).toEqual([100, 500, 5400]);

    for (const refund of buyer.refunds.slice(1)) books.decide(refund, "rejected");
    await world.passDays(1);
    expect((await buyer.overview()).withdrawals).toMatchObject([{ state: "rejected" }]);
    expect(buyer.refunds).toHaveLength(3);
  });

  test("one made at Paddle ends access only if it is approved, whole and for the present period", async () => {
    const buyer = await world.join();
    const first = await buyer.buy();
    await world.passTo(endOf(buyer));
    const renewal = buyer.charges[1]?.id ?? "";
    books.decide(books.adjust(first, "refund"), "approved");
    books.decide(books.adjust(renewal, "refund", 200), "approved");
    const rest = books.adjust(renewal, "refund", 400);
    await world.settle();
    expect(await buyer.access()).toBe("subscription");

    paddle.mishap = () => "down";
    books.decide(rest, "approved");
    await world.settle();
    expect(await buyer.access()).toBeUndefined();
    paddle.mishap = () => undefined;
    await world.passDays(1);
    expect(buyer.subscription.status).toBe("canceled");
  });
});
