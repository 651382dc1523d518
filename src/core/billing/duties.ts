import { DAY_MS } from "#core/time/durations.ts";
import {
  chargesOf,
  firstPaymentOf,
  hasRefund,
  isLifetime,
  isOpen,
  isRunning,
  keptOf,
  type Purchase,
  type Subscription,
} from "./purchase.ts";

/** An unpaid checkout holds a discount and a trial's length, so it does not stay open for good. */
export const CHECKOUT_LIFE_MS = DAY_MS;

export type RefundReason = "withdrawal" | "duplicate" | "closed" | "unwanted";

export type Duty =
  | { do: "close" }
  | { do: "cancel"; subscription: Subscription; atOnce: boolean }
  | { do: "refund"; paymentId: string; reason: RefundReason; part: number | undefined };

export interface Owner {
  purchases: Purchase[];
  /** When they redeemed a lifetime code. */
  freeSince: Date | null;
}

/** A paused one cannot wait, and waiting with an unpaid one would let Paddle go on collecting. */
export const endsAtOnce = ({ status }: { status: string }) =>
  ["paused", "past_due"].includes(status);

function earliest(dates: (Date | null)[]): number {
  return Math.min(...dates.flatMap((date) => date?.getTime() ?? []));
}

export function lifetimeSince({ purchases, freeSince }: Owner): number {
  return earliest([freeSince, ...purchases.filter(isLifetime).map(({ paidAt }) => paidAt)]);
}

/** Whether it began while the member already had the same. */
function isDuplicate(purchase: Purchase, owner: Owner): boolean {
  const began = purchase.subscription?.createdAt ?? purchase.paidAt;
  if (!began) return false;
  if (lifetimeSince(owner) < began.getTime()) return true;
  return (
    purchase.plan !== "lifetime" &&
    owner.purchases.some(
      ({ subscription: other, closedAt }) =>
        other &&
        !closedAt &&
        purchase.subscription &&
        other.createdAt < began &&
        (other.canceledAt === null || other.canceledAt > began),
    )
  );
}

/** Why a purchase is to be undone whole. */
function voidReason(purchase: Purchase, owner: Owner): RefundReason | undefined {
  if (purchase.withdrawnAt) return "withdrawal";
  if (purchase.closedAt) return "closed";
  return isDuplicate(purchase, owner) ? "duplicate" : undefined;
}

function isNeedless({ userId, plan }: Purchase, owner: Owner): boolean {
  if (userId === null || Number.isFinite(lifetimeSince(owner))) return true;
  return plan !== "lifetime" && owner.purchases.some((each) => !each.closedAt && isRunning(each));
}

function cancelling(purchase: Purchase, owner: Owner, isVoid: boolean): Duty[] {
  const { subscription, userId, reversedAt, cancelAskedAt } = purchase;
  if (!subscription || subscription.status === "canceled") return [];
  if (isVoid || userId === null || reversedAt)
    return [{ do: "cancel", subscription, atOnce: true }];
  if (!cancelAskedAt && !Number.isFinite(lifetimeSince(owner))) return [];
  // The period that is paid for stays, in case the lifetime purchase is withdrawn.
  const atOnce = endsAtOnce(subscription);
  const isArranged = subscription.scheduledAction === "cancel" && !atOnce;
  return isArranged ? [] : [{ do: "cancel", subscription, atOnce }];
}

/**
 * What is still to be done at Paddle about a purchase, in order. It follows from the state alone,
 * so the order of events does not matter, and what failed comes up again.
 */
export function dutiesOf(purchase: Purchase, owner: Owner, now: number): Duty[] {
  if (isOpen(purchase)) {
    const isStale = now >= purchase.createdAt.getTime() + CHECKOUT_LIFE_MS;
    return isStale || isNeedless(purchase, owner) ? [{ do: "close" }] : [];
  }
  const isFilledIn = !purchase.subscriptionId && firstPaymentOf(purchase)?.status === "ready";
  if (purchase.closedAt && isFilledIn) return [{ do: "close" }];

  const voidFor = voidReason(purchase, owner);
  const unwantedFrom = Math.min(
    earliest([purchase.erasedAt, purchase.cancelAskedAt]),
    lifetimeSince(owner),
  );
  const refunds = chargesOf(purchase)
    .filter(({ billedAt }) => voidFor || billedAt.getTime() > unwantedFrom)
    .filter((payment) => !hasRefund(payment, "pending_approval") && !hasRefund(payment, "rejected"))
    .filter((payment) => keptOf(payment) > 0)
    .map(
      (payment): Duty => ({
        do: "refund",
        paymentId: payment.id,
        reason: voidFor ?? "unwanted",
        part: keptOf(payment) < payment.amount ? keptOf(payment) : undefined,
      }),
    );
  // Cancelling comes first, because a pending refund can block changes to the subscription.
  return [...cancelling(purchase, owner, voidFor !== undefined), ...refunds];
}
