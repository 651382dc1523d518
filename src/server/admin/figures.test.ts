import { afterAll, expect, test } from "vitest";
import { listPayments, readRevenue } from "#core/admin/billing.ts";
import { readAnalytics, readOverview } from "#core/admin/figures.ts";
import { changeOver, meanOf, TIMEFRAMES, totalOf } from "#core/admin/timeframe.ts";
import { extendTrial } from "#core/admin/users.ts";
import { users } from "#server/accounts/tables.ts";
import { expireAnalytics } from "#server/analytics/forget.ts";
import { activeDays, errorReports, pageViews } from "#server/analytics/tables.ts";
import {
  adjustments,
  checkouts,
  payments,
  redemptions,
  subscriptions,
} from "#server/billing/tables.ts";
import { newAdmin } from "#tests/support/admin.ts";
import { TestClock } from "#tests/support/clock.ts";
import { startTestServer } from "#tests/support/server.ts";
import { recurringDiscounts } from "./tables.ts";

// Every expected figure below is worked out from these rows by arithmetic, not by a query.
/** In UTC, and in 2030 unless it is in December. */
const at = (time: string) =>
  new Date(`${time.startsWith("12") ? 2029 : 2030}-${time.replace(" ", "T")}Z`);
const server = await startTestServer({ clock: new TestClock(at("03-15 12:00").getTime()) });
afterAll(server.stop);
const { db } = server.services;
const admin = await newAdmin(server);

const SIGNUPS = {
  a: "03-09 00:00",
  b: "03-08 23:59:59",
  c: "03-14 11:00",
  d: "03-14 13:00",
  e: "03-15 01:00",
  f: "03-15 02:00",
  g: "02-14 00:00",
  h: "02-13 23:00",
};
await db.update(users).set({ createdAt: at("12-01 00:00") });
for (const [id, time] of Object.entries(SIGNUPS)) {
  await db.insert(users).values({
    id,
    name: id,
    username: id,
    email: `${id}@example.com`,
    consent: true,
    createdAt: at(time),
  });
}
// The admin is today's one active member.
await db.insert(activeDays).values([
  { day: "2030-03-08", count: 50 },
  { day: "2030-03-09", count: 4 },
  { day: "2030-03-14", count: 6 },
]);
const VIEWS = [
  ["/home", "03-15 11:00", 3],
  ["/home", "03-14 11:59", 2],
  ["/journal", "03-14 12:00", 4],
  ["/pricing", "03-08 23:59", 7],
  ["/home", "12-01 10:00", 20],
] as const;
for (const [page, time, count] of VIEWS)
  await db.insert(pageViews).values(Array(count).fill({ page, at: at(time) }));
const ERRORS = [
  ["B", "03-15 01:00"],
  ["A", "03-10 01:00"],
  ["B", "03-09 01:00"],
  ["A", "03-01 01:00"],
  ["C", "12-01 01:00"],
];
for (const [message = "", time = ""] of ERRORS)
  await db.insert(errorReports).values({ message, frames: "", page: "/home", at: at(time) });

const MIRRORED = { createdAt: at("12-01 00:00"), updatedAt: at("12-01 00:00"), version: "1" };
const SUBSCRIPTIONS = {
  a: { status: "active", plan: "monthly", amount: 600, currency: "USD", discountId: "quarter" },
  b: { status: "past_due", plan: "yearly", amount: 6000, currency: "USD" },
  c: { status: "active", plan: "monthly", amount: 550, currency: "EUR" },
  d: { status: "trialing", plan: "monthly", amount: 600, currency: "USD" },
  e: {
    status: "canceled",
    plan: "monthly",
    amount: 600,
    currency: "USD",
    canceledAt: at("01-20 00:00"),
  },
  f: {
    status: "canceled",
    plan: "monthly",
    amount: 550,
    currency: "EUR",
    canceledAt: at("03-01 00:00"),
  },
  g: { status: "active", plan: "monthly", amount: 600, currency: "USD" },
} as const;
await db.insert(recurringDiscounts).values({ id: "quarter", percentage: 25 });
const BOUGHT = { priceId: "price", createdAt: MIRRORED.createdAt, paidAt: MIRRORED.createdAt };
for (const [id, row] of Object.entries(SUBSCRIPTIONS)) {
  await db.insert(subscriptions).values({ ...MIRRORED, ...row, id });
  const own = {
    code: id === "c" ? "TENTH" : null,
    reversedAt: id === "g" ? at("03-06 00:00") : null,
  };
  await db.insert(checkouts).values({
    ...BOUGHT,
    ...own,
    transactionId: `${id}1`,
    subscriptionId: id,
    userId: id,
    plan: row.plan,
  });
}
await db
  .insert(checkouts)
  .values({ ...BOUGHT, transactionId: "h1", userId: "h", plan: "lifetime" });

const PAYMENTS = [
  ["e1", "12-20 00:00", 600, "USD"],
  ["b1", "12-31 23:59:59", 6000, "USD"],
  ["a1", "02-10 00:00", 600, "USD"],
  ["h1", "03-02 00:00", 15_000, "USD"],
  ["g1", "03-05 00:00", 600, "USD"],
  ["a2", "03-10 00:00", 450, "USD"],
  ["b2", "03-12 00:00", 6000, "USD", "past_due"],
  ["d1", "03-14 14:00", 0, "USD"],
  ["f1", "02-01 00:00", 550, "EUR"],
  ["f2", "02-20 00:00", 550, "EUR"],
  ["c1", "03-14 12:00", 550, "EUR"],
  ["h2", "03-15 00:00", 600, "USD", "draft"],
] as const;
for (const [id, time, amount, currency, status = "completed"] of PAYMENTS) {
  const subscriptionId = id.startsWith("h") ? null : id.charAt(0);
  await db.insert(payments).values({
    ...MIRRORED,
    id,
    amount,
    currency,
    status,
    subscriptionId,
    origin: "api",
    tax: 0,
    billedAt: at(time),
  });
}
const ADJUSTMENTS = [
  ["b1", "refund", "approved", 400],
  ["b1", "refund", "approved", 600],
  ["a1", "refund", "pending_approval", 600],
  ["h1", "refund", "rejected", 15_000],
  ["g1", "refund", "approved", 600],
  ["a2", "chargeback", "approved", 450],
  ["a2", "chargeback_reverse", "approved", 450],
  ["f2", "chargeback_warning", "approved", 550],
  ["f2", "chargeback", "approved", 550],
] as const;
for (const [index, [paymentId, action, status, amount]] of ADJUSTMENTS.entries()) {
  const currency = paymentId === "f2" ? "EUR" : "USD";
  await db
    .insert(adjustments)
    .values({ ...MIRRORED, id: `adj${index}`, paymentId, action, status, amount, currency });
}
const REDEMPTIONS = [
  ["a", "WELCOME", "trial", "01-05 00:00"],
  ["c", "WELCOME", "trial", "03-10 00:00"],
  ["d", "WELCOME", "trial", "03-14 13:00"],
  ["e", "SPRING", "trial", "03-11 00:00"],
  ["c", "TENTH", "discount", "03-14 11:30"],
  ["f", "TENTH", "discount", "03-15 03:00"],
  ["b", "GIFT", "free", "03-13 00:00"],
] as const;
for (const [userId, code, type, time] of REDEMPTIONS)
  await db.insert(redemptions).values({ userId, code, type, redeemedAt: at(time) });

const countsOf = (rows: { count: number }[]) => rows.map(({ count }) => count);
const byName = (rows: { name: string; count: number }[]) =>
  rows.map(({ name, count }) => `${name} ${count}`);

test("a week has seven days, with zero for the empty ones", async () => {
  const { signups, activeUsers, pageViews, ...paying } = await admin.read(readOverview, {
    timeframe: "7d",
  });
  expect(signups.map(({ date }) => date.slice(5))).toEqual([
    "03-09",
    "03-10",
    "03-11",
    "03-12",
    "03-13",
    "03-14",
    "03-15",
  ]);
  expect(countsOf(signups)).toEqual([1, 0, 0, 0, 0, 2, 2]);
  expect(countsOf(activeUsers)).toEqual([4, 0, 0, 0, 0, 6, 1]);
  expect(byName(pageViews)).toEqual(["/home 5", "/journal 4"]);
  // The cards: 11 active over 7 days is 1.57.
  expect([totalOf(signups), changeOver(signups), totalOf(pageViews), meanOf(activeUsers)]).toEqual([
    5, 1, 9, 2,
  ]);
  expect(paying).toEqual({
    // Of c, d and e, d has been charged nothing, and e paid only before the trial.
    trialsStarted: 3,
    trialsConverted: 1,
    // a, b and c. g's payment was refunded.
    payingMembers: 3,
    // a pays 600 less a quarter, and b a twelfth of 6000.
    monthlyRevenue: [
      { currency: "EUR", amount: 550 },
      { currency: "USD", amount: 950 },
    ],
  });
});

test("each timeframe begins where it says", async () => {
  const found: Record<string, number[]> = {};
  for (const timeframe of TIMEFRAMES) {
    const { signups, pageViews, trialsStarted, trialsConverted } = await admin.read(readOverview, {
      timeframe,
    });
    found[timeframe] = [
      signups.length,
      totalOf(signups),
      totalOf(pageViews),
      trialsStarted,
      trialsConverted,
    ];
  }
  expect(found).toEqual({
    "24h": [2, 3, 7, 1, 0],
    "7d": [7, 5, 9, 3, 1],
    "30d": [30, 7, 16, 3, 1],
    "90d": [90, 8, 16, 4, 2],
    "365d": [365, 9, 36, 4, 2],
    // From 1 December: 31 + 31 + 28 + 15 days.
    all: [105, 9, 36, 4, 2],
  });
});

test("errors and codes are ranked, and a discount counts once it is paid with", async () => {
  const { errors, codeTypes, codes } = await admin.read(readAnalytics, { timeframe: "7d" });
  expect(byName(errors)).toEqual(["B 2", "A 1"]);
  expect(byName(codeTypes)).toEqual(["trial 3", "discount 1", "free 1"]);
  expect(byName(codes)).toEqual(["WELCOME 2", "GIFT 1", "SPRING 1", "TENTH 1"]);
});

test("revenue is completed payments less what went back, in each currency", async () => {
  const { months, ...figures } = await admin.read(readRevenue, {});
  expect(months.map(({ currency, month, amount }) => `${currency} ${month} ${amount}`)).toEqual([
    "EUR 2030-02 550",
    "EUR 2030-03 550",
    "USD 2029-12 5600",
    "USD 2030-01 0",
    "USD 2030-02 600",
    "USD 2030-03 15450",
  ]);
  expect(figures).toEqual({
    revenue: [
      { currency: "EUR", amount: 1100 },
      { currency: "USD", amount: 21_650 },
    ],
    // 550 over c and f, and 15,450 over a, b, d and g.
    perUser: [
      { currency: "EUR", amount: 275 },
      { currency: "USD", amount: 3863 },
    ],
    subscriptions: { all: 7, active: 3, canceled: 2 },
  });
});

test("transactions show whose they are and what went back", async () => {
  const { rows, total } = await admin.read(listPayments, {});
  expect(total).toBe(11);
  const changed = rows.filter(({ returned, isRefundPending }) => returned > 0 || isRefundPending);
  expect(changed.map(({ id, email, returned }) => `${id} ${email} ${returned}`)).toEqual([
    "g1 g@example.com 600",
    "f2 f@example.com 550",
    "a1 a@example.com 0",
    "b1 b@example.com 1000",
  ]);
  expect(
    (await admin.read(listPayments, { search: "A@EXAMPLE" })).rows.map(({ id }) => id),
  ).toEqual(["a2", "a1"]);
});

test("rows expire after 90 days, and views stay counted", async () => {
  for (const _ of ["once", "again"]) await expireAnalytics(db, server.clock.now());
  const all = await admin.read(readAnalytics, { timeframe: "all" });
  expect(await db.$count(pageViews)).toBe(16);
  expect(byName(all.pageViews)).toEqual(["/home 25", "/pricing 7", "/journal 4"]);
  expect(byName(all.errors)).toEqual(["A 2", "B 2"]);
});

test("a chargeback that comes after a reversed one is money gone", async () => {
  const usd = async () => (await admin.read(readRevenue, {})).revenue.at(-1)?.amount;
  await db.insert(adjustments).values({
    ...MIRRORED,
    id: "again",
    paymentId: "a2",
    action: "chargeback",
    status: "approved",
    amount: 450,
    currency: "USD",
    updatedAt: at("03-14 00:00"),
  });
  expect(await usd()).toBe(21_650 - 450);
});

test("a trial that an admin gives is a trial, but no use of a code", async () => {
  const week = { timeframe: "7d" } as const;
  const { codes, codeTypes } = await admin.read(readAnalytics, week);
  await admin.do(extendTrial, { userId: "f", days: 7 });
  expect(await admin.read(readAnalytics, week)).toMatchObject({ codes, codeTypes });
  expect(await admin.read(readOverview, week)).toMatchObject({ trialsStarted: 4 });
});
