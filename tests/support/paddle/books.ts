import { DAY_MS } from "#core/time/durations.ts";
import { adjustmentJson, preciseTime, subscriptionJson, transactionJson } from "./entities.ts";
import {
  type Adjustment,
  type Amounts,
  type Customer,
  type Discount,
  dueOf,
  type Entity,
  found,
  newId,
  type Period,
  type Price,
  periodFrom,
  Refused,
  type Subscription,
  type Transaction,
} from "./model.ts";

const DUNNING_MS = 30 * DAY_MS;
export const FREE: Amounts = { total: 0, discount: 0, credit: 0, toBalance: 0 };

export interface PaddleEvent {
  event_id: string;
  event_type: string;
  occurred_at: string;
  data: { id: string; customer_id: string };
}

function price(digit: number, amount: number, interval?: "month" | "year"): Price {
  const cycle = interval ? { interval, frequency: 1 } : null;
  return { id: `pri_${String(digit).repeat(26)}`, amount, cycle, trial: null, taxMode: "internal" };
}

/** All that Paddle would know, and what it does by itself or at a checkout. */
export class Books {
  /** The yearly and lifetime amounts are made up. */
  readonly prices = {
    monthly: price(1, 600, "month"),
    yearly: price(2, 6000, "year"),
    lifetime: price(3, 15_000),
  };
  readonly customers: Customer[] = [];
  readonly discounts: Discount[] = [];
  readonly transactions: Transaction[] = [];
  readonly subscriptions: Subscription[] = [];
  readonly adjustments: Adjustment[] = [];
  readonly #clock: () => number;
  readonly #onEvent: (event: PaddleEvent) => void;
  #aheadMs = 0;
  #revision = 0;
  /** The time of what is being caught up with. */
  #moment: number | undefined;

  constructor(clock: () => number, onEvent: (event: PaddleEvent) => void) {
    this.#clock = clock;
    this.#onEvent = onEvent;
  }

  now(): number {
    return this.#moment ?? this.#clock() + this.#aheadMs;
  }

  /** Moves this clock alone. */
  advance(milliseconds: number): void {
    this.#aheadMs += milliseconds;
    this.catchUp();
  }

  entity(prefix: string): Entity {
    return { id: newId(prefix), createdAt: this.now(), ...this.#touch() };
  }

  #touch() {
    this.#revision += 1;
    return { updatedAt: this.now(), revision: this.#revision };
  }

  #emit(type: string, data: PaddleEvent["data"]): void {
    const { updatedAt, revision } = this.#touch();
    const occurred_at = preciseTime(updatedAt, revision);
    this.#onEvent({ event_id: newId("evt"), event_type: type, occurred_at, data });
  }

  change(subscription: Subscription, values: Partial<Subscription>, event?: string): void {
    Object.assign(subscription, values, this.#touch());
    this.#emit("subscription.updated", subscriptionJson(subscription));
    if (event) this.#emit(`subscription.${event}`, subscriptionJson(subscription));
  }

  settle(transaction: Transaction, status: Transaction["status"]): void {
    const billedAt = transaction.billedAt ?? (status === "canceled" ? null : this.now());
    Object.assign(transaction, { status, billedAt }, this.#touch());
    this.#emit(`transaction.${status}`, transactionJson(transaction));
  }

  amountsFor(customer: Customer, amount: number, discountId: string | null): Amounts {
    const percentage = discountId ? found(this.discounts, discountId).percentage : 0;
    const discount = Math.round((amount * percentage) / 100);
    const total = amount - discount;
    return { total, discount, credit: Math.min(customer.credit, total), toBalance: 0 };
  }

  open(values: Pick<Transaction, "customer" | "price" | "origin"> & Partial<Transaction>) {
    const blank = { discountId: null, subscriptionId: null, period: null, billedAt: null };
    const transaction: Transaction = {
      ...this.entity("txn"),
      ...FREE,
      ...blank,
      status: "draft",
      ...values,
    };
    this.transactions.push(transaction);
    return transaction;
  }

  /** Charges the stored card. */
  bill(subscription: Subscription, origin: string, amounts: Amounts, period: Period): boolean {
    const { id: subscriptionId, customer, price, discountId } = subscription;
    const values = { customer, price, origin, subscriptionId, discountId, period, ...amounts };
    const isPaid = !customer.declines || dueOf(amounts) === 0;
    customer.credit += amounts.toBalance - amounts.credit;
    this.settle(this.open(values), isPaid ? "completed" : "past_due");
    return isPaid;
  }

  /** The period moves on whether or not the charge goes through. */
  renew(subscription: Subscription): void {
    const { customer, price, discountId, status: was } = subscription;
    if (!price.cycle) return;
    const period = periodFrom(this.now(), price.cycle);
    const amounts = this.amountsFor(customer, price.amount, discountId);
    const isPaid = this.bill(subscription, "subscription_recurring", amounts, period);
    const event = was === "paused" ? "resumed" : was === "trialing" ? "activated" : undefined;
    const firstBilledAt = subscription.firstBilledAt ?? this.now();
    this.change(
      subscription,
      {
        status: isPaid ? "active" : "past_due",
        period,
        firstBilledAt,
        change: null,
        discountId: discountId && found(this.discounts, discountId).recurs ? discountId : null,
      },
      isPaid ? event : "past_due",
    );
  }

  unpaidOf({ id }: Subscription): Transaction | undefined {
    return this.transactions.find(
      (each) => each.subscriptionId === id && each.status === "past_due",
    );
  }

  stop(subscription: Subscription, status: "paused" | "canceled"): void {
    const unpaid = this.unpaidOf(subscription);
    if (unpaid) this.settle(unpaid, "canceled");
    const at = status === "paused" ? subscription.change?.resumeAt : undefined;
    const change = at ? ({ action: "resume", at, resumeAt: null } as const) : null;
    this.change(subscription, { status, change, period: null, stoppedAt: this.now() }, status);
  }

  /** Does all that has come due, each at its own time. */
  catchUp(): void {
    const dueAt = ({ status, change, period }: Subscription) =>
      change?.at ??
      (period && status === "past_due" ? period.start + DUNNING_MS : period?.end) ??
      Number.POSITIVE_INFINITY;
    const until = this.now();
    for (const subscription of this.subscriptions) {
      while (dueAt(subscription) <= until) {
        this.#moment = dueAt(subscription);
        const action = subscription.change?.action;
        if (action === "pause") this.stop(subscription, "paused");
        else if (action === "cancel" || subscription.status === "past_due") {
          this.stop(subscription, "canceled");
        } else this.renew(subscription);
      }
    }
    this.#moment = undefined;
  }

  #subscribe(transaction: Transaction, cycle: NonNullable<Price["cycle"]>): void {
    const { customer, price, discountId } = transaction;
    const subscription: Subscription = {
      ...this.entity("sub"),
      status: price.trial ? "trialing" : "active",
      customer,
      price,
      discountId: price.trial ? discountId : null,
      period: periodFrom(this.now(), price.trial ?? cycle),
      change: null,
      firstBilledAt: price.trial ? null : this.now(),
      stoppedAt: null,
    };
    this.subscriptions.push(subscription);
    Object.assign(transaction, { subscriptionId: subscription.id, period: subscription.period });
    const created = { ...subscriptionJson(subscription), transaction_id: transaction.id };
    this.#emit("subscription.created", created);
    this.#emit(
      `subscription.${price.trial ? "trialing" : "activated"}`,
      subscriptionJson(subscription),
    );
  }

  /** The first step of checkout, in which the customer gives their country. */
  fillIn(transactionId: string): void {
    const transaction = found(this.transactions, transactionId);
    if (transaction.status !== "draft") return;
    Object.assign(transaction, { status: "ready" }, this.#touch());
    this.#emit("transaction.ready", transactionJson(transaction));
  }

  /** What a customer does at checkout, with a card that works. */
  pay(transactionId: string): void {
    const transaction = found(this.transactions, transactionId);
    const { status, customer, price, discountId, subscriptionId } = transaction;
    if (status === "completed" || status === "canceled") {
      throw new Refused(400, "transaction_immutable");
    }
    const discount = discountId ? found(this.discounts, discountId) : undefined;
    if (discount && !subscriptionId) {
      if (discount.uses === discount.limit) throw new Refused(400, "discount_usage_limit_exceeded");
      discount.uses += 1;
    }
    customer.declines = false;
    if (!subscriptionId) customer.credit -= transaction.credit;
    if (price.cycle && !subscriptionId) this.#subscribe(transaction, price.cycle);
    this.settle(transaction, "completed");
    if (status === "past_due" && subscriptionId) {
      this.change(found(this.subscriptions, subscriptionId), { status: "active" }, "activated");
    }
  }

  /** The same with a card that does not. */
  decline(transactionId: string): void {
    this.fillIn(transactionId);
    const transaction = found(this.transactions, transactionId);
    this.#emit("transaction.payment_failed", transactionJson(transaction));
  }

  /** A refund waits for `decide`. Anything else is a bank's doing, and stands at once. */
  adjust(transactionId: string, action: string, part?: number, reason = action): Adjustment {
    const transaction = found(this.transactions, transactionId);
    const status = action === "refund" ? "pending_approval" : "approved";
    const amount = part ?? dueOf(transaction);
    const adjustment = { ...this.entity("adj"), transaction, action, status, reason, amount };
    this.adjustments.push(adjustment);
    this.#emit("adjustment.created", adjustmentJson(adjustment));
    return adjustment;
  }

  decide(adjustment: Adjustment, status: "approved" | "rejected"): void {
    Object.assign(adjustment, { status }, this.#touch());
    this.#emit("adjustment.updated", adjustmentJson(adjustment));
  }
}
