import { setTimeout as sleep } from "node:timers/promises";
import {
  type CreateTransactionRequestBody,
  LogLevel,
  Paddle,
  type PaddleOptions,
  type Price,
  type UpdateSubscriptionRequestBody,
} from "@paddle/paddle-node-sdk";
import type { Viewer } from "#core/accounts/viewer.ts";
import { CURRENCY } from "#core/billing/plans.ts";
import type { Preview } from "#core/billing/protocol.ts";
import type { Subscription } from "#core/billing/purchase.ts";
import { codeExists, refusal } from "#server/billing/refusals.ts";
import { hashOf } from "#server/platform/secrets.ts";
import type { Services } from "#server/platform/services.ts";
import { caller, causeOf, PATIENCE_MS } from "./call.ts";
import { adjustmentFact, type Fact, paymentFact, subscriptionFact } from "./facts.ts";
import type { PaddleSettings } from "./settings.ts";

const TRIES_FOR_A_PAGE = 3;

type Read<Result> = (entity: unknown, seenAt: string) => Result;

type Addressee = Pick<Viewer, "id" | "email" | "emailVerified">;

interface Pages {
  hasMore: boolean;
  next(): Promise<unknown[]>;
}

export interface NewDiscount {
  code: string;
  percentage: number;
  description: string;
  maxUses: number | null;
  validUntil: Date | null;
}

/** A trial belongs to a price, so a checkout during one gets a copy of the price with its length. */
function itemOf(price: Price, trialDays: number): CreateTransactionRequestBody["items"][number] {
  if (trialDays === 0) return { priceId: price.id, quantity: 1 };
  const { productId, name, description, unitPrice, billingCycle, taxMode } = price;
  const trialPeriod = { interval: "day", frequency: trialDays } as const;
  const quantity = { minimum: 1, maximum: 1 };
  return {
    price: {
      productId,
      name,
      description,
      unitPrice,
      billingCycle,
      taxMode,
      trialPeriod,
      quantity,
    },
    quantity: 1,
  };
}

function planChange({ status }: Subscription, priceId: string): UpdateSubscriptionRequestBody {
  return {
    items: [{ priceId, quantity: 1 }],
    prorationBillingMode: status === "trialing" ? "do_not_bill" : "prorated_immediately",
    onPaymentFailure: "prevent_change",
  };
}

/**
 * Every call to Paddle. None may be made inside a database transaction. Paddle has no idempotency
 * keys, so whoever repeats a write reads first.
 */
export function openPaddle(
  { log, now }: Pick<Services, "log" | "now">,
  { apiKey, environment }: PaddleSettings,
  patienceMs = PATIENCE_MS,
) {
  const options: PaddleOptions = { logLevel: LogLevel.none };
  // The SDK takes an address here too, although its types name only Paddle's two environments.
  Object.assign(options, { environment });
  const { adjustments, customers, discounts, prices, subscriptions, transactions } = new Paddle(
    apiKey,
    options,
  );
  const call = caller(log, patienceMs);

  function fact<Result>(read: Read<Result>, name: string, request: Promise<unknown>) {
    const askedAt = new Date(now()).toISOString();
    return call(name, request).then((entity) => read(entity, askedAt));
  }

  async function* facts(read: Read<Fact>, name: string, pages: Pages, tries = 1) {
    for (let failures = 0; pages.hasMore; ) {
      const askedAt = new Date(now()).toISOString();
      try {
        const page = await call(name, pages.next());
        failures = 0;
        yield* page.map((entity) => read(entity, askedAt));
      } catch (error) {
        const seconds = causeOf(error)?.retryAfter;
        failures += 1;
        if (typeof seconds !== "number" || failures >= tries) throw error;
        await sleep(Math.min(seconds, 60) * 1000);
      }
    }
  }

  const update = (id: string, body: UpdateSubscriptionRequestBody) =>
    fact(subscriptionFact, "update subscription", subscriptions.update(id, body));

  /** Or finds the one that another request has just made. */
  async function createCustomer(email: string, account: string) {
    try {
      return await call("create customer", customers.create({ email, customData: { account } }));
    } catch (error) {
      const [id] = /ctm_[a-z\d]{26}/.exec(causeOf(error)?.detail ?? "") ?? [];
      if (!id) throw error;
      return call("get customer", customers.get(id));
    }
  }

  return {
    price: (id: string) => call("get price", prices.get(id)),

    /**
     * Paddle has one customer for an address, with their name, country and credit. Anyone can sign
     * up with an address, so until it is verified it reaches only a customer made for that account.
     */
    async customerFor({ id, email, emailVerified }: Addressee): Promise<string> {
      const account = hashOf(`paddle ${id}`);
      const known = customers.list({ email: [email], status: ["active", "archived"] });
      const [found] = await call("list customers", known.next());
      const customer = found ?? (await createCustomer(email, account));
      if (!emailVerified && customer.customData?.account !== account) {
        throw refusal("verify-email-first");
      }
      if (customer.status === "archived") {
        await call("update customer", customers.update(customer.id, { status: "active" }));
      }
      return customer.id;
    },

    createCheckout(order: {
      customerId: string;
      price: Price;
      trialDays: number;
      discountId?: string;
    }) {
      const { customerId, price, trialDays, discountId } = order;
      const items = [itemOf(price, trialDays)];
      // Named, since a Paddle account can be set to convert prices.
      const body = { customerId, discountId, items, currencyCode: CURRENCY } as const;
      return fact(paymentFact, "create transaction", transactions.create(body));
    },
    closeCheckout: (id: string) =>
      fact(paymentFact, "cancel transaction", transactions.update(id, { status: "canceled" })),
    payment: (id: string) => fact(paymentFact, "get transaction", transactions.get(id)),
    invoiceUrl: async (id: string) =>
      (await call("get invoice", transactions.getInvoicePDF(id))).url,

    subscription: (id: string) => fact(subscriptionFact, "get subscription", subscriptions.get(id)),
    async nextCharge(id: string): Promise<number | undefined> {
      const request = subscriptions.get(id, { include: ["next_transaction"] });
      const { nextTransaction } = await call("get subscription", request);
      return nextTransaction ? Number(nextTransaction.details.totals.grandTotal) : undefined;
    },
    cancel(id: string, atOnce: boolean) {
      const effectiveFrom = atOnce ? "immediately" : "next_billing_period";
      return fact(subscriptionFact, "cancel", subscriptions.cancel(id, { effectiveFrom }));
    },
    unschedule: (id: string) => update(id, { scheduledChange: null }),
    pause(id: string, resumeAt: string | undefined) {
      const request = subscriptions.pause(id, { effectiveFrom: "next_billing_period", resumeAt });
      return fact(subscriptionFact, "pause", request);
    },
    resume: (id: string) =>
      fact(subscriptionFact, "resume", subscriptions.resume(id, { effectiveFrom: "immediately" })),
    changePlan: (subscription: Subscription, priceId: string) =>
      update(subscription.id, planChange(subscription, priceId)),
    async previewPlan(subscription: Subscription, price: Price): Promise<Preview> {
      const body = planChange(subscription, price.id);
      const preview = await call("preview", subscriptions.previewUpdate(subscription.id, body));
      const due = preview.immediateTransaction?.details.totals;
      const recurring = preview.recurringTransactionDetails?.totals.total;
      return {
        currency: preview.currencyCode,
        dueNow: Number(due?.grandTotal ?? 0),
        credit: Number(due?.creditToBalance ?? 0),
        recurring: Number(recurring ?? price.unitPrice.amount),
        nextBilledAt: preview.nextBilledAt ? Date.parse(preview.nextBilledAt) : null,
      };
    },
    async methodChange(id: string): Promise<string> {
      return (await call("change method", subscriptions.getPaymentMethodChangeTransaction(id))).id;
    },

    /** All of it, or `part`. */
    async refund(transactionId: string, reason: string, part?: number) {
      const refund = { action: "refund", transactionId, reason } as const;
      if (part === undefined) {
        return fact(adjustmentFact, "refund", adjustments.create({ ...refund, type: "full" }));
      }
      const { details } = await call("get transaction", transactions.get(transactionId));
      const itemId = details?.lineItems.find(({ totals }) => Number(totals?.total) >= part)?.id;
      const items = itemId ? [{ itemId, type: "partial", amount: String(part) } as const] : [];
      return fact(adjustmentFact, "refund", adjustments.create({ ...refund, items }));
    },

    /** It cannot be typed into Paddle's checkout, which would not keep it to once per member. */
    async createDiscount({ code, percentage, description, maxUses, validUntil }: NewDiscount) {
      const terms = {
        code,
        description,
        type: "percentage",
        amount: String(percentage),
        recur: false,
        enabledForCheckout: false,
        usageLimit: maxUses,
        expiresAt: validUntil?.toISOString() ?? null,
      } as const;
      const [found] = await call("list discounts", discounts.list({ code: [code] }).next());
      if (!found) return (await call("create discount", discounts.create(terms))).id;
      // One that was made by an attempt whose answer got lost is taken over, and no other.
      const isOurs = !found.enabledForCheckout && !found.timesUsed && !found.recur;
      if (!isOurs || found.type !== terms.type || Number(found.amount) !== percentage) {
        throw codeExists();
      }
      return (await call("update discount", discounts.update(found.id, terms))).id;
    },

    /** Only one that recurs can be put on a subscription. It has no code. */
    async createRecurringDiscount(percentage: number): Promise<string> {
      const request = discounts.create({
        description: `${percentage}% discount, given by an admin`,
        type: "percentage",
        amount: String(percentage),
        recur: true,
        enabledForCheckout: false,
      });
      return (await call("create discount", request)).id;
    },
    /** A subscription in its trial takes no other start than the next period. */
    setDiscount: (id: string, discountId: string | null) =>
      update(id, {
        discount: discountId ? { id: discountId, effectiveFrom: "next_billing_period" } : null,
      }),
    /** Its code is let go, so that it can be used again. */
    async archiveDiscount(id: string): Promise<void> {
      await call("archive discount", discounts.update(id, { status: "archived", code: null }));
    },

    paymentsOf: (subscriptionId: string) =>
      facts(
        paymentFact,
        "list transactions",
        transactions.list({ subscriptionId: [subscriptionId] }),
      ),
    adjustmentsOf: (filter: { subscriptionId: string[] } | { transactionId: string[] }) =>
      facts(adjustmentFact, "list adjustments", adjustments.list({ ...filter, perPage: 50 })),

    /** Only transactions can be asked for by when they changed. */
    async *everything(since: Date | undefined): AsyncGenerator<Fact> {
      const changed = transactions.list({ "updatedAt[GTE]": since?.toISOString() });
      yield* facts(paymentFact, "list transactions", changed, TRIES_FOR_A_PAGE);
      const all = subscriptions.list({ perPage: 200 });
      yield* facts(subscriptionFact, "list subscriptions", all, TRIES_FOR_A_PAGE);
      const returned = adjustments.list({ perPage: 50 });
      yield* facts(adjustmentFact, "list adjustments", returned, TRIES_FOR_A_PAGE);
    },
  };
}

export type PaddleAdapter = ReturnType<typeof openPaddle>;
