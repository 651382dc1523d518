import { eq } from "drizzle-orm";
import { firstPaymentOf, isOpen } from "#core/billing/purchase.ts";
import { loadPurchases } from "./load-purchases.ts";
import type { Shop } from "./shop.ts";
import { lockBilling } from "./store-fact.ts";
import { checkouts } from "./tables.ts";

/**
 * For a checkout that has just been read from Paddle. Paddle will not cancel a draft, which is one
 * that has no country yet, so that is closed here alone and cancelled if it is ever filled in.
 */
export async function closeCheckout(shop: Shop, transactionId: string): Promise<void> {
  const isOwn = eq(checkouts.transactionId, transactionId);
  const isDraft = await shop.db.transaction(async (transaction) => {
    await lockBilling(transaction);
    const [purchase] = await loadPurchases(transaction, isOwn);
    if (!purchase || firstPaymentOf(purchase)?.status !== "draft") return false;
    if (isOpen(purchase)) {
      await transaction
        .update(checkouts)
        .set({ closedAt: new Date(shop.now()) })
        .where(isOwn);
    }
    return true;
  });
  if (!isDraft) await shop.keep(shop.paddle.closeCheckout(transactionId));
}
