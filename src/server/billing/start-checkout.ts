import type { Viewer } from "#core/accounts/viewer.ts";
import { saleProblem } from "#core/billing/actions.ts";
import type { Order } from "#core/billing/protocol.ts";
import { isOpen } from "#core/billing/purchase.ts";
import { DAY_MS } from "#core/time/durations.ts";
import type { Db } from "#server/platform/database/database.ts";
import { closeCheckout } from "./close-checkout.ts";
import { checkDiscount } from "./discounts.ts";
import { loadOwner } from "./load-purchases.ts";
import { refreshPurchase } from "./refresh-purchase.ts";
import { refusal } from "./refusals.ts";
import type { Shop } from "./shop.ts";
import { lockBillingOf } from "./store-fact.ts";
import { checkouts } from "./tables.ts";

async function refuseSecondSale(db: Db, viewer: Viewer, { plan }: Order) {
  const owner = await loadOwner(db, viewer.id);
  const problem = saleProblem(plan, owner, viewer.access?.reason === "early");
  if (problem) throw refusal(problem);
  return owner;
}

/** It may have been paid a moment ago, or be open in another tab and about to be. */
async function closeEarlier(shop: Shop, viewer: Viewer, order: Order): Promise<void> {
  const { db } = shop;
  const earlier = (await refuseSecondSale(db, viewer, order)).purchases.find(isOpen);
  if (!earlier) return;
  await refreshPurchase(shop, earlier);
  if ((await refuseSecondSale(db, viewer, order)).purchases.some(isOpen)) {
    await closeCheckout(shop, earlier.transactionId);
  }
}

/** Rounded up, so that the first charge never comes before the trial's end. */
function trialDaysLeft({ access }: Viewer, now: number): number {
  if (access?.reason !== "trial" || access.until === null) return 0;
  return Math.max(0, Math.ceil((access.until - now) / DAY_MS));
}

/** Returns the id of the transaction that the browser is to pay. */
export async function startCheckout(shop: Shop, viewer: Viewer, order: Order): Promise<string> {
  const { db, paddle, catalogue, now } = shop;
  const { plan, code: typed } = order;
  const userId = viewer.id;
  // A code for a free first month must not buy a free lifetime.
  if (typed && plan === "lifetime") throw refusal("discount-not-for-lifetime");
  const price = await catalogue.priceOf(plan);
  await closeEarlier(shop, viewer, order);
  const customerId = await paddle.customerFor(viewer);

  const discount = typed
    ? await checkDiscount(db, { userId, typed, now: now() }, { hold: true })
    : undefined;
  const { row } = await paddle.createCheckout({
    customerId,
    price,
    trialDays: plan === "lifetime" ? 0 : trialDaysLeft(viewer, now()),
    discountId: discount?.discountId,
  });

  // Of two requests at once, only one gets a row. The other's id never reaches a browser.
  await db.transaction(async (transaction) => {
    await lockBillingOf(transaction, userId);
    const { purchases } = await refuseSecondSale(transaction, viewer, order);
    if (purchases.some(isOpen)) throw refusal("payment-under-way");
    const createdAt = new Date(now());
    await transaction.insert(checkouts).values({
      transactionId: row.id,
      userId,
      plan,
      priceId: price.id,
      code: discount?.code,
      createdAt,
      reviewAt: createdAt,
    });
  });
  return row.id;
}
