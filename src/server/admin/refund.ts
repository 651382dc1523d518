import { eq } from "drizzle-orm";
import { hasRefund, keptOf } from "#core/billing/purchase.ts";
import { refusal as billingRefusal } from "#server/billing/refusals.ts";
import type { Shop } from "#server/billing/shop.ts";
import { adjustments, payments } from "#server/billing/tables.ts";
import { refusal } from "./refusals.ts";

/** Read by whoever approves refunds at Paddle. */
const REASON = "The seller's admin chose to refund it";

/** What is left of it. Paddle is read first, since an earlier try may have worked unseen. */
export async function refund({ db, paddle, keep }: Shop, transactionId: string): Promise<void> {
  const { row } = await keep(paddle.payment(transactionId));
  for await (const fact of paddle.adjustmentsOf({ transactionId: [transactionId] }))
    await keep(fact);
  const payment = {
    ...row,
    adjustments: await db.select().from(adjustments).where(eq(adjustments.paymentId, row.id)),
  };
  if (hasRefund(payment, "pending_approval")) throw billingRefusal("refund-pending");
  const kept = row.status === "completed" ? keptOf(payment) : 0;
  if (kept === 0) throw refusal("nothing-to-refund");
  await keep(paddle.refund(row.id, REASON, kept < row.amount ? kept : undefined));
}

export async function refundLast(
  shop: Shop,
  subscriptionId: string,
  shownId?: string,
): Promise<void> {
  for await (const fact of shop.paddle.paymentsOf(subscriptionId)) await shop.keep(fact);
  const all = await shop.db
    .select()
    .from(payments)
    .where(eq(payments.subscriptionId, subscriptionId))
    .orderBy(payments.billedAt);
  const last = all.findLast(({ status, amount }) => status === "completed" && amount > 0);
  if (!last) throw refusal("nothing-to-refund");
  if (shownId && shownId !== last.id) throw billingRefusal("subscription-changed");
  await refund(shop, last.id);
}
