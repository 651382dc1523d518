import { and, eq, isNull, lte, or, sql } from "drizzle-orm";
import { CHECKOUT_LIFE_MS, type Duty, dutiesOf, type RefundReason } from "#core/billing/duties.ts";
import { isOpen } from "#core/billing/purchase.ts";
import { MINUTE_MS } from "#core/time/durations.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { retryAt } from "./backoff.ts";
import { cancelAtPaddle } from "./cancel-at-paddle.ts";
import { closeCheckout } from "./close-checkout.ts";
import { loadOwner, loadPurchases } from "./load-purchases.ts";
import { causeOf } from "./paddle/call.ts";
import { refreshPurchase } from "./refresh-purchase.ts";
import { refusal } from "./refusals.ts";
import type { Shop } from "./shop.ts";
import { checkouts } from "./tables.ts";

/** A review that has no outcome after this long was in the hands of a process that died. */
const LEASE_MS = 10 * MINUTE_MS;

/** Read by whoever approves refunds at Paddle. */
const REASONS: Record<RefundReason, string> = {
  withdrawal: "The customer withdrew within 14 days",
  duplicate: "The customer paid for what they already had",
  closed: "The customer paid for an offer that had ended, and got nothing",
  unwanted: "Charged after the customer had asked to stop",
};

async function situationOf({ db, now }: Shop, transactionId: string) {
  const [own] = await loadPurchases(db, eq(checkouts.transactionId, transactionId));
  if (!own) throw new Error("A checkout has gone");
  const owner = own.userId
    ? await loadOwner(db, own.userId)
    : { purchases: [own], freeSince: null };
  return { own, owner, duties: dutiesOf(own, owner, now()) };
}

async function perform(shop: Shop, transactionId: string, duty: Duty): Promise<void> {
  const { paddle, keep } = shop;
  if (duty.do === "close") await closeCheckout(shop, transactionId);
  else if (duty.do === "cancel") await cancelAtPaddle(shop, duty.subscription, duty.atOnce);
  else await keep(paddle.refund(duty.paymentId, REASONS[duty.reason], duty.part));
}

/** Returns when it must be looked at again although nothing has happened. */
async function review(shop: Shop, transactionId: string): Promise<Date | null> {
  const { own, owner, duties } = await situationOf(shop, transactionId);
  if (duties.length === 0) {
    return isOpen(own) ? new Date(own.createdAt.getTime() + CHECKOUT_LIFE_MS) : null;
  }
  // Nothing is cancelled or refunded on old news, or twice because an answer was lost.
  for (const purchase of owner.purchases) {
    if (!purchase.closedAt || purchase.transactionId === transactionId) {
      await refreshPurchase(shop, purchase);
    }
  }
  for (const duty of (await situationOf(shop, transactionId)).duties) {
    await perform(shop, transactionId, duty);
  }
  if ((await situationOf(shop, transactionId)).duties.length > 0) {
    throw refusal("subscription-changed");
  }
  return null;
}

async function claim({ db, now }: Shop, userId: string | undefined) {
  const [moment, lease] = [new Date(now()), new Date(now() + LEASE_MS)];
  const next = db
    .select({ id: checkouts.transactionId })
    .from(checkouts)
    .where(
      and(
        lte(checkouts.reviewAt, moment),
        or(isNull(checkouts.busyUntil), lte(checkouts.busyUntil, moment)),
        userId === undefined ? undefined : eq(checkouts.userId, userId),
      ),
    )
    .orderBy(checkouts.reviewAt)
    .limit(1)
    .for("update", { skipLocked: true });
  const [claimed] = await db
    .update(checkouts)
    .set({ reviewAt: lease, busyUntil: lease })
    .where(eq(checkouts.transactionId, next))
    .returning();
  return claimed;
}

async function outcomeOf(shop: Shop, { transactionId, attempts }: typeof checkouts.$inferSelect) {
  try {
    const next = (await review(shop, transactionId))?.toISOString() ?? null;
    // News that came meanwhile has moved `reviewAt`, and gets a review of its own.
    const reviewAt = sql`case when ${checkouts.reviewAt} = ${checkouts.busyUntil}
      then ${next}::timestamptz else ${checkouts.reviewAt} end`;
    return { reviewAt, attempts: 0, problem: null };
  } catch (error) {
    shop.log.error({ error, transactionId }, "A purchase could not be settled with Paddle");
    const problem =
      causeOf(error)?.code ?? (error instanceof Refusal ? error.code : "server-error");
    return { reviewAt: retryAt(attempts + 1, shop.now()), attempts: attempts + 1, problem };
  }
}

/** Does what is due at Paddle, for everyone or for one member. What fails is tried again later. */
export async function reviewPurchases(shop: Shop, userId?: string): Promise<void> {
  for (let claimed = await claim(shop, userId); claimed; claimed = await claim(shop, userId)) {
    await shop.db
      .update(checkouts)
      .set({ ...(await outcomeOf(shop, claimed)), busyUntil: null })
      .where(eq(checkouts.transactionId, claimed.transactionId));
  }
}
