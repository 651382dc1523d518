import { afterAll, afterEach, expect, test } from "vitest";
import { DAY_MS } from "#core/time/durations.ts";
import { openCatalogue } from "#server/billing/catalogue.ts";
import { readConfig } from "#server/platform/config.ts";
import { createLog } from "#server/platform/log.ts";
import { TestClock } from "#tests/support/clock.ts";
import { hasPublished, openDescription } from "#tests/support/paddle/published.ts";
import { API_KEY, type Mishap, startPaddle } from "#tests/support/paddle/stand-in.ts";
import { openPaddle } from "./adapter.ts";
import type { Fact } from "./facts.ts";
import { paddleSettings } from "./settings.ts";

const clock = new TestClock();
const standIn = await startPaddle(clock.now);
afterAll(standIn.stop);
afterEach(() => {
  standIn.mishap = () => undefined;
});
const { books } = standIn;
const config = readConfig(standIn.settings);
const logLines: string[] = [];
const needs = { log: createLog(config, { write: (line) => logLines.push(line) }), now: clock.now };
const settings = paddleSettings(config);
if (!settings) throw new Error("The stand-in's settings are not whole");
const paddle = openPaddle(needs, settings);
const { monthly, yearly } = books.prices;

const memberAt = (email: string) => ({ id: "member", email, emailVerified: false });

async function all(facts: AsyncIterable<Fact>): Promise<Fact[]> {
  const list: Fact[] = [];
  for await (const fact of facts) list.push(fact);
  return list;
}

test.each<[Mishap, string]>([
  ["down", "paddle-unavailable"],
  ["busy", "paddle-unavailable"],
  ["forbidden", "paddle-refused"],
])("a Paddle that is %s becomes the refusal %s", async (mishap, code) => {
  standIn.mishap = () => mishap;
  await expect(paddle.price(monthly.id)).rejects.toMatchObject({ code });
});

test("a call that is never answered is given up", async () => {
  standIn.mishap = () => "hang";
  await expect(openPaddle(needs, settings, 1).price(monthly.id)).rejects.toMatchObject({
    code: "paddle-unavailable",
  });
});

test("two checkouts at once share one customer, and the log has Paddle's code but no address or key", async () => {
  const member = memberAt("secret@example.com");
  const ids = await Promise.all([1, 2, 3].map(() => paddle.customerFor(member)));
  expect(new Set(ids).size).toBe(1);
  expect(logLines.join()).toContain("customer_already_exists");
  expect(logLines.join()).not.toMatch(new RegExp(`secret|${API_KEY}`));
});

test("prices outlast an outage, and one that adds tax on top is not sold", async () => {
  const catalogue = openCatalogue(needs, paddle, settings);
  yearly.taxMode = "external";
  await expect(catalogue.priceOf("yearly")).rejects.toMatchObject({ code: "plan-unavailable" });
  yearly.taxMode = "internal";

  standIn.mishap = () => "down";
  clock.advance(DAY_MS);
  expect([...(await catalogue.all()).keys()]).toEqual(["monthly", "lifetime"]);
  standIn.mishap = () => undefined;
  clock.advance(DAY_MS);
  expect((await catalogue.priceOf("yearly")).id).toBe(yearly.id);
});

test("a price that does not exist leaves the others on sale", async () => {
  const priceIds = { ...settings.priceIds, yearly: `pri_${"9".repeat(26)}` };
  const prices = await openCatalogue(needs, paddle, { ...settings, priceIds }).all();
  expect([...prices.keys()]).toEqual(["monthly", "lifetime"]);
});

/** Makes every call that there is, and brings about every event. */
async function useEverything(email: string): Promise<void> {
  const [price, other] = [await paddle.price(monthly.id), await paddle.price(yearly.id)];
  await Promise.all([1, 2].map(() => paddle.customerFor(memberAt(email))));
  for (const customer of books.customers) customer.status = "archived";
  const customerId = await paddle.customerFor(memberAt(email));
  const terms = { code: email.slice(0, 4).toUpperCase(), percentage: 25, description: "A quarter" };
  await paddle.createDiscount({ ...terms, maxUses: null, validUntil: null });
  const validUntil = new Date(clock.now() + DAY_MS);
  const discountId = await paddle.createDiscount({ ...terms, maxUses: 5, validUntil });

  const left = (await paddle.createCheckout({ customerId, price, trialDays: 0 })).row.id;
  books.fillIn(left);
  await paddle.closeCheckout(left);
  const first = (await paddle.createCheckout({ customerId, price, trialDays: 9, discountId })).row
    .id;
  books.decline(first);
  books.pay(first);
  const id = (await paddle.payment(first)).row.subscriptionId ?? "";
  expect(await paddle.nextCharge(id)).toBe(450);
  await paddle.cancel(id, false);
  await paddle.unschedule(id);
  books.advance(10 * DAY_MS);
  await paddle.pause(id, new Date(books.now() + 90 * DAY_MS).toISOString());
  books.advance(40 * DAY_MS);
  await paddle.resume(id);
  for (const customer of books.customers) customer.declines = true;
  books.advance(32 * DAY_MS);
  const renewal = await paddle.methodChange(id);
  books.pay(renewal);
  const { row } = await paddle.subscription(id);
  await paddle.previewPlan(row, other);
  await paddle.changePlan(row, other.id);
  await paddle.methodChange(id);
  await paddle.setDiscount(id, await paddle.createRecurringDiscount(10));
  await paddle.setDiscount(id, null);
  await paddle.archiveDiscount(discountId);
  await paddle.invoiceUrl(renewal);
  await paddle.refund(renewal, "A reason", 100);
  for (const refund of books.adjustments) books.decide(refund, "approved");
  await paddle.refund(books.transactions.at(-2)?.id ?? "", "A reason");
  await paddle.cancel(id, true);
  await expect(paddle.cancel(id, true)).rejects.toMatchObject({ code: "subscription-changed" });
  expect(await all(paddle.paymentsOf(id))).toHaveLength(6);
  expect(await all(paddle.adjustmentsOf({ subscriptionId: [id] }))).toHaveLength(2);
}

test("every reply passes through the SDK, and a list is read whole in spite of a rate limit", async () => {
  await useEverything("first@example.com");
  let calls = 0;
  standIn.mishap = () => (calls++ % 2 === 0 ? "busy" : undefined);
  expect((await all(paddle.everything(undefined))).map(({ row }) => row.id)).toEqual(
    [...books.transactions, ...books.subscriptions, ...books.adjustments].map(({ id }) => id),
  );
});

test.runIf(hasPublished)(
  "requests, replies and events fit Paddle's OpenAPI description",
  async () => {
    await useEverything("second@example.com");
    await all(paddle.everything(new Date(0)));
    const { ofEvent, ofExchange } = openDescription();
    const faults = [...standIn.exchanges.flatMap(ofExchange), ...standIn.events.flatMap(ofEvent)];
    expect([...new Set(faults)]).toEqual([]);

    const wrong = { method: "GET", path: `/prices/${monthly.id}`, sent: undefined, status: 200 };
    expect(
      ofExchange({ ...wrong, reply: { data: { status: "odd" }, meta: { request_id: "1" } } }),
    ).toEqual([expect.stringContaining("status")]);
  },
);
