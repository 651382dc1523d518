import type { Viewer } from "#core/accounts/viewer.ts";
import { actionsOf, saleProblem } from "#core/billing/actions.ts";
import { dutiesOf } from "#core/billing/duties.ts";
import { CURRENCY, PLANS } from "#core/billing/plans.ts";
import type { Overview } from "#core/billing/protocol.ts";
import {
  chargesOf,
  hasRefund,
  isOpen,
  isRunning,
  keptOf,
  type Payment,
  refundStateOf,
  returnsOf,
  withdrawalEndsAt,
} from "#core/billing/purchase.ts";
import { DAY_MS } from "#core/time/durations.ts";
import type { Services } from "#server/platform/services.ts";
import { loadOwner, type StoredOwner, type StoredPurchase } from "./load-purchases.ts";
import type { PaddleAdapter } from "./paddle/adapter.ts";

/** Well over the 10 working days that a refund takes. After that it is in the history alone. */
const REFUND_NEWS_MS = 30 * DAY_MS;

/** Undefined for a checkout that was never paid, or a renewal that was called off. */
function stateOf(payment: Payment): Overview["payments"][number]["state"] | undefined {
  const { status } = payment;
  if (status === "paid" || status === "past_due") return status;
  if (status !== "completed") return undefined;
  const returns = returnsOf(payment);
  if (returns.some(({ action }) => action !== "refund")) return "charged_back";
  if (hasRefund(payment, "pending_approval")) return "refund_pending";
  if (returns.length === 0) return status;
  return keptOf(payment) > 0 ? "partly_refunded" : "refunded";
}

function sumOf(purchase: StoredPurchase, amountOf: (payment: Payment) => number) {
  const charges = chargesOf(purchase);
  const amount = charges.reduce((sum, payment) => sum + amountOf(payment), 0);
  return { amount, currency: charges[0]?.currency ?? CURRENCY };
}

async function describeRunning(
  owner: StoredOwner,
  paddle: PaddleAdapter | undefined,
  now: number,
): Promise<Overview["subscription"]> {
  const purchase = owner.purchases.find(isRunning);
  if (!purchase?.subscription) return null;
  const { id, status, plan, amount, currency, discountId, ...times } = purchase.subscription;
  const { scheduledAction: action, scheduledAt, nextBilledAt } = times;
  const isEndQueued = dutiesOf(purchase, owner, now).some((duty) => duty.do === "cancel");
  const charges = !action && !isEndQueued && ["active", "trialing"].includes(status);
  // Only Paddle knows what a discount, or credit from a change of plan, takes off the price.
  // A payment of the whole price shows that no credit is left.
  const lastPaid = purchase.payments.findLast((payment) => payment.status === "completed");
  const mayDiffer = discountId !== null || lastPaid?.amount !== amount;
  const exact =
    charges && mayDiffer ? await paddle?.nextCharge(id).catch(() => undefined) : undefined;

  return {
    status,
    plan,
    amount,
    currency,
    periodEndsAt: times.periodEndsAt?.getTime() ?? null,
    nextCharge:
      charges && nextBilledAt ? { amount: exact ?? amount, at: nextBilledAt.getTime() } : null,
    scheduled: action && scheduledAt ? { action, at: scheduledAt.getTime() } : null,
    resumesAt: times.resumesAt?.getTime() ?? null,
    isEndQueued,
    actions: paddle ? actionsOf(purchase, owner, now) : [],
  };
}

/** What Settings shows. It comes from our own tables, so it holds while Paddle is down. */
export async function loadOverview(
  { db, now }: Services,
  paddle: PaddleAdapter | undefined,
  viewer: Viewer,
): Promise<Overview> {
  const owner = await loadOwner(db, viewer.id);
  const { purchases } = owner;
  const payments = purchases
    .flatMap((purchase) => purchase.payments)
    .flatMap((payment) => {
      const { id: transactionId, amount, currency, billedAt, status } = payment;
      const [state, hasInvoice] = [stateOf(payment), status === "completed"];
      if (!state || amount <= 0) return [];
      return { transactionId, amount, currency, at: billedAt.getTime(), state, hasInvoice };
    });

  return {
    subscription: await describeRunning(owner, paddle, now()),
    mayBuy: PLANS.filter((plan) => !saleProblem(plan, owner, viewer.access?.reason === "early")),
    awaitsPayment: purchases.some(
      (each) => isOpen(each) || (isRunning(each) && !each.subscription),
    ),
    payments: payments.sort((one, other) => other.at - one.at),
    withdrawable: purchases.flatMap((purchase) => {
      const { transactionId, plan } = purchase;
      const until = withdrawalEndsAt(purchase, now());
      return until ? { transactionId, plan, until, ...sumOf(purchase, keptOf) } : [];
    }),
    withdrawals: purchases.flatMap((purchase) => {
      const [at, state] = [purchase.withdrawnAt?.getTime(), refundStateOf(purchase)];
      const arrivedBy = (purchase.reversedAt?.getTime() ?? now()) + REFUND_NEWS_MS;
      if (!at || (state === "approved" && now() > arrivedBy)) return [];
      return { at, state, plan: purchase.plan, ...sumOf(purchase, ({ amount }) => amount) };
    }),
  };
}
