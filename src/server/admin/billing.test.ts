import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import * as api from "#core/admin/billing.ts";
import { readHealth, retryFailure } from "#core/admin/figures.ts";
import {
  CSV_TABLES,
  type CsvTable,
  deleteUser,
  exportTable,
  extendTrial,
  readSupport,
  refundAndCancel,
} from "#core/admin/users.ts";
import { checkouts, subscriptions, webhookEvents } from "#server/billing/tables.ts";
import { newAdmin, refusedWith } from "#tests/support/admin.ts";
import { bodyOf } from "#tests/support/client.ts";
import { type Buyer, payingWorldForFile } from "#tests/support/paying.ts";

const world = await payingWorldForFile();
const { server, paddle } = world;
const { db } = server.services;
const admin = await newAdmin(server);

type Change = api.SubscriptionChange extends infer Each
  ? Each extends object
    ? Omit<Each, "subscriptionId">
    : never
  : never;
const change = ({ subscription }: Buyer, what: Change) =>
  admin.try(api.changeSubscription, { ...what, subscriptionId: subscription.id });
const rowOf = async ({ member }: Buyer) =>
  (await admin.read(api.listSubscriptions, { search: member.email })).rows[0];
/** What the dialog sends: the payment that it showed when it opened. */
async function refundShownFor({ member: { id: userId } }: Buyer) {
  const { refundable } = await admin.read(readSupport, { userId });
  return { userId, transactionId: refundable?.transactionId ?? null };
}
const failures = async () => (await admin.read(readHealth, { timeframe: "24h" })).failures;

test("a cancellation waits for the period's end, can be called off, and can be at once", async () => {
  const buyer = await world.subscriber();
  bodyOf(await change(buyer, { action: "cancel" }));
  expect(await rowOf(buyer)).toMatchObject({
    email: buyer.member.email,
    userId: buyer.member.id,
    status: "active",
    scheduledAction: "cancel",
  });
  bodyOf(await change(buyer, { action: "resume" }));
  expect(buyer.subscription.change).toBeNull();
  bodyOf(await change(buyer, { action: "cancel", atOnce: true }));
  expect([await buyer.access(), buyer.refunds]).toEqual([undefined, []]);
  expect(await change(buyer, { action: "resume" })).toMatchObject(
    refusedWith("subscription-changed"),
  );
});

test("a pause begins at the period's end, and resuming charges", async () => {
  const buyer = await world.subscriber();
  expect(await change(buyer, { action: "pause", resumeOn: "2020-01-01" })).toMatchObject(
    refusedWith("resumes-too-soon"),
  );
  bodyOf(await change(buyer, { action: "pause", resumeOn: "2099-01-01" }));
  await world.passDays(32);
  expect([await buyer.access(), buyer.charges.length]).toEqual([undefined, 1]);
  bodyOf(await change(buyer, { action: "resume" }));
  expect([await buyer.access(), buyer.charges.length]).toEqual(["subscription", 2]);
});

test("an admin's discount recurs until it is removed", async () => {
  const buyer = await world.subscriber();
  bodyOf(await change(buyer, { action: "add-discount", percentage: 50 }));
  expect(await rowOf(buyer)).toMatchObject({ discountPercentage: 50 });
  expect((await buyer.overview()).subscription?.nextCharge?.amount).toBe(300);
  await world.passDays(63);
  bodyOf(await change(buyer, { action: "remove-discount" }));
  await world.passDays(31);
  expect(buyer.charges.map(({ total }) => total)).toEqual([600, 300, 300, 600]);
});

test("a subscription's refund returns only the payment that the admin was shown", async () => {
  const buyer = await world.subscriber();
  await world.passDays(32);
  const [first, second] = buyer.charges.map(({ id }) => id);
  expect(await change(buyer, { action: "refund", transactionId: first })).toMatchObject(
    refusedWith("subscription-changed"),
  );
  expect(buyer.refunds).toEqual([]);
  bodyOf(await change(buyer, { action: "refund", transactionId: second }));
  expect(buyer.refunds).toHaveLength(1);
});

test("a refund is asked for once, also when Paddle's answer is lost", async () => {
  const buyer = await world.subscriber();
  paddle.mishap = (call) => (call === "POST /adjustments" ? "lost" : undefined);
  expect(await change(buyer, { action: "refund" })).toMatchObject(
    refusedWith("paddle-unavailable"),
  );
  paddle.mishap = () => undefined;
  expect(await change(buyer, { action: "refund" })).toMatchObject(refusedWith("refund-pending"));
  expect(buyer.refunds).toMatchObject([{ amount: 600 }]);

  for (const refund of buyer.refunds) paddle.books.decide(refund, "approved");
  await world.settle();
  expect(await buyer.access()).toBeUndefined();
  expect(
    await admin.try(api.refundPayment, { transactionId: buyer.charges[0]?.id ?? "" }),
  ).toMatchObject(refusedWith("nothing-to-refund"));
  const file = bodyOf(
    await admin.try(exportTable, { table: "transactions", search: buyer.member.email }),
  );
  expect(file).toMatch(/"USD","6",.*"completed",.*,"6","false"\r\n$/);
});

test("refund and cancel ends the subscription and returns only the last payment", async () => {
  const buyer = await world.subscriber();
  const userId = buyer.member.id;
  await world.passDays(32);
  const shown = await refundShownFor(buyer);
  await admin.do(refundAndCancel, shown);
  await world.settle();
  expect(buyer.subscription.status).toBe("canceled");
  expect(buyer.refunds.map(({ transaction }) => transaction)).toEqual([buyer.charges[1]]);
  expect(await admin.read(readSupport, { userId })).toMatchObject({
    viewer: { access: null },
    billing: { payments: [{ state: "refund_pending" }, { state: "completed" }] },
  });
  expect(await admin.try(refundAndCancel, shown)).toMatchObject(refusedWith("nothing-to-refund"));
});

test("refund and cancel returns a lifetime purchase, not the month before it", async () => {
  const buyer = await world.subscriber();
  await world.passDays(1);
  await buyer.buy({ plan: "lifetime" });
  await admin.do(refundAndCancel, await refundShownFor(buyer));
  expect([buyer.subscription.status, buyer.refunds]).toMatchObject([
    "canceled",
    [{ amount: 15_000 }],
  ]);
});

test("refund and cancel returns no payment but the one that was shown", async () => {
  const buyer = await world.subscriber();
  const beforeRenewal = await refundShownFor(buyer);
  await world.passDays(32);
  expect(await admin.try(refundAndCancel, beforeRenewal)).toMatchObject(
    refusedWith("subscription-changed"),
  );

  bodyOf(await change(buyer, { action: "cancel", atOnce: true }));
  await admin.do(extendTrial, { userId: buyer.member.id, days: 15 });
  await world.passDays(1);
  await buyer.buy();
  const onTrial = await refundShownFor(buyer);
  paddle.mishap = (call) => (call.endsWith("/cancel") ? "lost" : undefined);
  for (const _ of ["once", "again"]) await admin.try(refundAndCancel, onTrial);
  expect([buyer.subscription.status, buyer.refunds]).toEqual(["canceled", []]);
});

test("a member's own cancellation outlives an admin's that fails halfway", async () => {
  const buyer = await world.subscriber();
  await buyer.change({ action: "cancel" });
  paddle.mishap = (call) => (call.endsWith("/cancel") ? "down" : undefined);
  expect(await change(buyer, { action: "cancel", atOnce: true })).toMatchObject(
    refusedWith("paddle-unavailable"),
  );
  paddle.mishap = () => undefined;
  await world.passDays(1);
  await world.passDays(31);
  expect([buyer.subscription.status, buyer.charges.length]).toEqual(["canceled", 1]);
});

test("a subscription that lifetime access has replaced is not resumed", async () => {
  const buyer = await world.subscriber();
  await world.passDays(1);
  await buyer.buy({ plan: "lifetime" });
  expect(await change(buyer, { action: "resume" })).toMatchObject(refusedWith("has-lifetime"));
  expect(buyer.subscription.change).toMatchObject({ action: "cancel" });
});

test("no trial is given for days that Paddle would charge for", async () => {
  const buyer = await world.subscriber();
  const extension = { userId: buyer.member.id, days: 60 };
  expect(await admin.try(extendTrial, extension)).toMatchObject(refusedWith("still-charged"));
  await buyer.change({ action: "cancel" });
  await admin.do(extendTrial, extension);
  await world.passDays(32);
  expect(await buyer.access()).toBe("trial");
});

test("an export that finds nothing still has its headings", async () => {
  const headingsOf = async (table: CsvTable, search?: string) =>
    String(bodyOf(await admin.try(exportTable, { table, search }))).split("\r\n")[0];
  await world.subscriber();
  for (const table of CSV_TABLES)
    expect(await headingsOf(table, "no such thing"), table).toBe(await headingsOf(table));
});

test("deleting a subscriber warns while Paddle is away, and Retry finishes it", async () => {
  const [fresh, first, second] = [
    await newAdmin(server),
    await world.subscriber(),
    await world.subscriber(),
  ];
  expect(await fresh.do(deleteUser, { userId: first.member.id })).toMatchObject({
    subscriptionsEnded: 1,
    subscriptionsWaiting: [],
  });

  paddle.mishap = () => "down";
  expect(await fresh.do(deleteUser, { userId: second.member.id })).toMatchObject({
    subscriptionsEnded: 0,
    subscriptionsWaiting: [second.subscription.id],
  });
  paddle.mishap = () => undefined;
  const waiting = await failures();
  expect(waiting).toMatchObject([{ kind: "purchase", problem: "paddle-unavailable" }]);
  for (const failure of waiting) await admin.do(retryFailure, failure);
  expect([first.subscription.status, second.subscription.status, await failures()]).toEqual([
    "canceled",
    "canceled",
    [],
  ]);
});

test("a webhook that could not be applied is listed, and Retry applies it", async () => {
  const buyer = await world.subscriber();
  await server.services.database.execute(
    "alter table subscriptions add constraint broken check (false) not valid",
  );
  paddle.books.change(buyer.subscription, { status: "past_due" });
  await world.settle();
  await server.services.database.execute("alter table subscriptions drop constraint broken");
  const failed = await failures();
  expect(failed).toMatchObject([{ kind: "webhook", name: "subscription.updated" }]);
  for (const failure of failed) await admin.do(retryFailure, failure);
  expect([(await rowOf(buyer))?.status, await failures()]).toEqual(["past_due", []]);
});

test("a deleted code is archived at Paddle, stops working, and can be made again", async () => {
  const [buyer, code] = [
    await world.join(),
    { code: "half", type: "discount", percentage: 50 } as const,
  ];
  await admin.do(api.addCode, code);
  expect((await admin.read(api.listCodes, { search: "half" })).rows).toMatchObject([
    { code: "HALF", description: "50% discount" },
  ]);
  await admin.do(api.deleteCode, { code: "HALF" });
  expect(paddle.books.discounts.at(-1)?.status).toBe("archived");
  expect(await buyer.post("discount", { code: "HALF" })).toMatchObject(refusedWith("code-invalid"));
  await admin.do(api.addCode, code);
  await buyer.buy({ plan: "monthly", code: "HALF" });
  expect(buyer.charges).toMatchObject([{ total: 300 }]);
});

test("the test webhook is stored and grants nothing", async () => {
  const before = await db.$count(subscriptions);
  const { eventId, ...result } = await admin.do(api.testWebhook, {});
  await world.settle();
  expect(result).toEqual({ status: 200, isStored: true, isForgeryRefused: true });
  expect(await db.select().from(webhookEvents).where(eq(webhookEvents.id, eventId))).toMatchObject([
    { type: "subscription.created", dueAt: null },
  ]);
  expect(await db.$count(subscriptions)).toBe(before);
});

test("the status check reads the plans from Paddle", async () => {
  expect(await admin.do(api.checkStatus, {})).toMatchObject({
    isAdmin: true,
    hasActiveSubscription: false,
    hasLifetimeAccess: false,
    plans: [{ plan: "monthly", amount: 600 }, { amount: 6000 }, { amount: 15_000 }],
  });
});

test("a subscription that belongs to nobody can be linked once, and is then found", async () => {
  const [stranger, buyer] = [await world.subscriber(), await world.join()];
  const body = { subscriptionId: stranger.subscription.id, email: buyer.member.email };
  expect(await admin.try(api.linkSubscription, body)).toMatchObject(refusedWith("already-linked"));
  await db.delete(checkouts).where(eq(checkouts.userId, stranger.member.id));
  expect(await admin.do(api.lookUpSubscription, body)).toEqual({ subscription: null });

  await admin.do(api.linkSubscription, body);
  await world.settle();
  expect(await buyer.access()).toBe("subscription");
  expect((await admin.do(api.lookUpSubscription, body)).subscription).toMatchObject({
    id: body.subscriptionId,
    status: "active",
  });
});
