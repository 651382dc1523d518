import type { Purchase } from "#core/billing/purchase.ts";
import type { Shop } from "./shop.ts";

/** Reads all of one purchase from Paddle. */
export async function refreshPurchase({ paddle, keep }: Shop, purchase: Purchase): Promise<void> {
  const { transactionId } = purchase;
  const first = purchase.subscriptionId ? undefined : await keep(paddle.payment(transactionId));
  const subscriptionId = purchase.subscriptionId ?? first?.row.subscriptionId;
  if (!subscriptionId && first?.row.status !== "completed") return;

  if (subscriptionId) {
    await keep(paddle.subscription(subscriptionId));
    for await (const fact of paddle.paymentsOf(subscriptionId)) await keep(fact);
  }
  const filter = subscriptionId
    ? { subscriptionId: [subscriptionId] }
    : { transactionId: [transactionId] };
  for await (const fact of paddle.adjustmentsOf(filter)) await keep(fact);
}
