import { and, eq, isNull } from "drizzle-orm";
import type { SubscriptionChange } from "#core/admin/billing.ts";
import { paymentToRefund } from "#core/admin/last-payment.ts";
import { endsAtOnce, lifetimeSince } from "#core/billing/duties.ts";
import type { Subscription } from "#core/billing/purchase.ts";
import { cancelAtPaddle } from "#server/billing/cancel-at-paddle.ts";
import { loadOwner } from "#server/billing/load-purchases.ts";
import { refreshPurchase } from "#server/billing/refresh-purchase.ts";
import { refusal as billingRefusal } from "#server/billing/refusals.ts";
import type { Shop } from "#server/billing/shop.ts";
import { checkouts } from "#server/billing/tables.ts";
import { refund, refundLast } from "./refund.ts";
import { refusal } from "./refusals.ts";
import { recurringDiscounts } from "./tables.ts";

/**
 * Paddle takes a cancellation only once the scheduled one is called off. If the second call then
 * fails, the review of purchases puts the first back, so that nobody who has cancelled is charged.
 */
async function cancel(shop: Shop, subscription: Subscription, atOnce: boolean): Promise<void> {
  try {
    await cancelAtPaddle(shop, subscription, atOnce);
  } catch (error) {
    if (subscription.scheduledAction === "cancel") {
      const moment = new Date(shop.now());
      await shop.db
        .update(checkouts)
        .set({ cancelAskedAt: moment, reviewAt: moment })
        .where(and(eq(checkouts.subscriptionId, subscription.id), isNull(checkouts.cancelAskedAt)));
    }
    throw error;
  }
}

/**
 * It returns only the payment that the admin was shown, so a second try cannot reach another.
 * Cancelling comes first, because a pending refund can block changes to the subscription.
 */
export async function refundAndEnd(shop: Shop, userId: string, shownId: string | null) {
  const read = async () =>
    (await loadOwner(shop.db, userId)).purchases.filter(({ closedAt }) => !closedAt);
  for (const purchase of await read()) await refreshPurchase(shop, purchase);

  const purchases = await read();
  const running = purchases.flatMap(({ subscription }) =>
    subscription && subscription.status !== "canceled" ? subscription : [],
  );
  const payment = paymentToRefund(purchases);
  if (running.length === 0 && !payment) throw refusal("nothing-to-refund");
  if (payment && payment.id !== shownId) throw billingRefusal("subscription-changed");

  for (const subscription of running) await cancel(shop, subscription, true);
  if (payment) await refund(shop, payment.id);
}

/** Such a subscription would be cancelled again at once, and a charge for it refunded. */
async function refuseBesideLifetime({ db }: Shop, subscriptionId: string): Promise<void> {
  const [own] = await db
    .select()
    .from(checkouts)
    .where(eq(checkouts.subscriptionId, subscriptionId));
  if (own?.userId && Number.isFinite(lifetimeSince(await loadOwner(db, own.userId))))
    throw refusal("has-lifetime");
}

async function addDiscount({ db, paddle, keep }: Shop, subscriptionId: string, percentage: number) {
  const id = await paddle.createRecurringDiscount(percentage);
  await db.insert(recurringDiscounts).values({ id, percentage });
  await keep(paddle.setDiscount(subscriptionId, id));
}

export async function changeAtPaddle(shop: Shop, change: SubscriptionChange): Promise<void> {
  const { db, paddle, keep } = shop;
  const { subscriptionId: id } = change;
  if (change.action === "refund") return refundLast(shop, id, change.transactionId);
  const { row: subscription } = await keep(paddle.subscription(id));
  const { status, scheduledAction, periodEndsAt } = subscription;
  if (status === "canceled") throw billingRefusal("subscription-changed");

  if (change.action === "cancel") {
    await cancel(shop, subscription, change.atOnce === true || endsAtOnce(subscription));
  } else if (change.action === "pause") {
    const resumeAt = change.resumeOn && `${change.resumeOn}T00:00:00Z`;
    if (resumeAt && periodEndsAt && Date.parse(resumeAt) <= periodEndsAt.getTime())
      throw refusal("resumes-too-soon");
    await keep(paddle.pause(id, resumeAt));
  } else if (change.action === "resume") {
    if (status !== "paused" && !scheduledAction) throw billingRefusal("subscription-changed");
    await refuseBesideLifetime(shop, id);
    await db.update(checkouts).set({ cancelAskedAt: null }).where(eq(checkouts.subscriptionId, id));
    await keep(status === "paused" ? paddle.resume(id) : paddle.unschedule(id));
  } else if (change.action === "add-discount") await addDiscount(shop, id, change.percentage);
  else await keep(paddle.setDiscount(id, null));
}
