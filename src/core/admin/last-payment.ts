import {
  chargesOf,
  hasRefund,
  isRunning,
  keptOf,
  type Payment,
  type Purchase,
} from "#core/billing/purchase.ts";

/** The payment that "Refund and cancel" returns: the member's last, unless it has gone back. */
export function paymentToRefund<Each extends Payment>(
  all: (Omit<Purchase, "payments"> & { payments: Each[] })[],
): Each | undefined {
  const purchases = all.filter(({ closedAt }) => !closedAt);
  const last = purchases
    .flatMap((purchase) => chargesOf(purchase))
    .sort((one, other) => Number(one.billedAt) - Number(other.billedAt))
    .at(-1);
  if (!last || keptOf(last) === 0 || hasRefund(last, "pending_approval")) return undefined;
  // A trial that has not been charged yet must not cost the operator an older purchase's money.
  const isOfOlderPurchase = purchases.some(
    (each) => isRunning(each) && !each.payments.includes(last) && each.createdAt > last.billedAt,
  );
  return isOfOlderPurchase ? undefined : last;
}
