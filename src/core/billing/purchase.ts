import { DAY_MS } from "#core/time/durations.ts";
import type { Plan } from "./plans.ts";

const WITHDRAWAL_DAYS = 14;

/** Statuses and actions are Paddle's own words. Amounts are in the currency's smallest unit. */
export interface Subscription {
  id: string;
  status: string;
  plan: Plan | null;
  createdAt: Date;
  periodStartsAt: Date | null;
  periodEndsAt: Date | null;
  scheduledAction: string | null;
  scheduledAt: Date | null;
  pausedAt: Date | null;
  canceledAt: Date | null;
}

export interface Adjustment {
  action: string;
  status: string;
  amount: number;
  updatedAt: Date;
}

export interface Payment {
  id: string;
  status: string;
  amount: number;
  billedAt: Date;
  periodEndsAt: Date | null;
  adjustments: Adjustment[];
}

/** What decides access, without the payments behind it. */
export interface Holding {
  plan: Plan;
  paidAt: Date | null;
  /** When the money for the present access went back. */
  reversedAt: Date | null;
  subscription: Subscription | null;
}

/** A checkout that the server made, and all that came of it. */
export interface Purchase extends Holding {
  transactionId: string;
  subscriptionId: string | null;
  userId: string | null;
  createdAt: Date;
  /** A closed checkout gives nothing, whatever comes of it at Paddle. */
  closedAt: Date | null;
  withdrawnAt: Date | null;
  cancelAskedAt: Date | null;
  erasedAt: Date | null;
  /** Oldest first. */
  payments: Payment[];
}

export const isOpen = ({ closedAt, paidAt, subscriptionId }: Purchase) =>
  !closedAt && !paidAt && !subscriptionId;

/** The checkout's own transaction, once Paddle has told of it. */
export function firstPaymentOf<Each extends Payment>(purchase: {
  transactionId: string;
  payments: Each[];
}): Each | undefined {
  return purchase.payments.find(({ id }) => id === purchase.transactionId);
}

/** It may still charge. One that is paid for and not yet heard of counts too. */
export function isRunning({ plan, paidAt, subscriptionId, subscription }: Purchase): boolean {
  if (subscription) return subscription.status !== "canceled";
  return plan !== "lifetime" && (paidAt !== null || subscriptionId !== null);
}

export const isLifetime = ({ plan, paidAt, reversedAt }: Holding) =>
  plan === "lifetime" && paidAt !== null && reversedAt === null;

export function chargesOf<Each extends Payment>({ payments }: { payments: Each[] }): Each[] {
  return payments.filter(({ status, amount }) => status === "completed" && amount > 0);
}

/** The refunds and chargebacks that stand. Paddle returns the money on a warning too. */
export function returnsOf({ adjustments }: Payment): Adjustment[] {
  const approved = adjustments.filter(({ status }) => status === "approved");
  return approved.filter(
    ({ action, updatedAt }) =>
      ["refund", "chargeback", "chargeback_warning"].includes(action) &&
      !approved.some(
        (other) => other.action === `${action}_reverse` && other.updatedAt >= updatedAt,
      ),
  );
}

export function keptOf(payment: Payment): number {
  const returned = returnsOf(payment).reduce((sum, { amount }) => sum + amount, 0);
  return Math.max(0, payment.amount - returned);
}

export const hasRefund = ({ adjustments }: Payment, status: string) =>
  adjustments.some((each) => each.action === "refund" && each.status === status);

/** Returning part of a payment, or one for an earlier period, ends nothing. */
export function reversalOf(purchase: Pick<Purchase, "payments" | "subscription">): Date | null {
  const last = chargesOf(purchase).at(-1);
  if (!last || keptOf(last) > 0) return null;
  const periodStartsAt = purchase.subscription?.periodStartsAt;
  if (periodStartsAt && last.periodEndsAt && last.periodEndsAt <= periodStartsAt) return null;
  return new Date(Math.max(...returnsOf(last).map(({ updatedAt }) => updatedAt.getTime())));
}

/** The last moment to withdraw, or undefined if that is not open now. */
export function withdrawalEndsAt(purchase: Purchase, now: number): number | undefined {
  const charges = chargesOf(purchase);
  const [first] = charges;
  if (!first || purchase.withdrawnAt || charges.every((each) => keptOf(each) === 0)) return;
  const endsAt = first.billedAt.getTime() + WITHDRAWAL_DAYS * DAY_MS;
  return now <= endsAt ? endsAt : undefined;
}

export const REFUND_STATES = ["requested", "pending_approval", "approved", "rejected"] as const;

/** How a withdrawal's refund stands. "requested" has yet to be taken by Paddle. */
export function refundStateOf(purchase: Purchase): (typeof REFUND_STATES)[number] {
  const owed = chargesOf(purchase).filter((payment) => keptOf(payment) > 0);
  if (owed.length === 0) return "approved";
  const unasked = owed.filter((payment) => !hasRefund(payment, "pending_approval"));
  if (unasked.length === 0) return "pending_approval";
  return unasked.some((payment) => hasRefund(payment, "rejected")) ? "rejected" : "requested";
}
