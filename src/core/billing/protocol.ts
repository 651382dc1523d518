import * as z from "zod/mini";
import { ACTIONS } from "./actions.ts";
import { PLANS, RECURRING_PLANS } from "./plans.ts";
import { REFUND_STATES } from "./purchase.ts";

export const BILLING_PATHS = {
  offer: "/api/v1/billing/offer",
  overview: "/api/v1/billing",
  refresh: "/api/v1/billing/refresh",
  discount: "/api/v1/billing/discount",
  checkout: "/api/v1/billing/checkout",
  change: "/api/v1/billing/change",
  preview: "/api/v1/billing/preview",
  method: "/api/v1/billing/payment-method",
  withdraw: "/api/v1/billing/withdraw",
  invoice: "/api/v1/billing/invoice",
  webhook: "/api/v1/billing/webhook",
} as const;

export const PAUSE_MONTHS = [1, 3] as const;

export const typedCodeSchema = z.object({ code: z.string().check(z.maxLength(100)) });
export const transactionSchema = z.object({
  transactionId: z.string().check(z.regex(/^txn_[a-z\d]{26}$/)),
});

/** Amounts are in the currency's smallest unit, and times in epoch milliseconds. */
export const offerSchema = z.object({
  /** Null while payment is not set up. Nothing in it is secret. */
  checkout: z.nullable(
    z.object({
      token: z.string(),
      environment: z.enum(["sandbox", "production"]),
      /** To load in place of Paddle's own. */
      script: z.optional(z.string()),
    }),
  ),
  prices: z.array(z.object({ plan: z.enum(PLANS), amount: z.number() })),
});
export type Offer = z.infer<typeof offerSchema>;

export const discountSchema = z.object({ code: z.string(), percentage: z.number() });
export type Discount = z.infer<typeof discountSchema>;

export const orderSchema = z.object({
  plan: z.enum(PLANS),
  code: z.optional(typedCodeSchema.shape.code),
});
export type Order = z.infer<typeof orderSchema>;

export const newPlanSchema = z.object({ plan: z.enum(RECURRING_PLANS) });

export const changeSchema = z.discriminatedUnion("action", [
  z.object({ action: z.enum(["cancel", "keep", "resume"]) }),
  z.object({ action: z.literal("pause"), months: z.optional(z.literal(PAUSE_MONTHS)) }),
  z.object({ action: z.literal("change-plan"), ...newPlanSchema.shape }),
]);
export type Change = z.infer<typeof changeSchema>;

export const previewSchema = z.object({
  currency: z.string(),
  dueNow: z.number(),
  /** Kept by Paddle towards later payments. */
  credit: z.number(),
  recurring: z.number(),
  nextBilledAt: z.nullable(z.number()),
});
export type Preview = z.infer<typeof previewSchema>;

export const invoiceSchema = z.object({ url: z.url({ protocol: /^https?$/ }) });

const money = { amount: z.number(), currency: z.string() };

const PAYMENT_STATES = [
  "completed",
  "paid",
  "past_due",
  "refund_pending",
  "refunded",
  "partly_refunded",
  "charged_back",
] as const;

export const overviewSchema = z.object({
  /** The one that is running. */
  subscription: z.nullable(
    z.object({
      ...money,
      status: z.string(),
      plan: z.nullable(z.enum(PLANS)),
      periodEndsAt: z.nullable(z.number()),
      nextCharge: z.nullable(z.object({ amount: z.number(), at: z.number() })),
      scheduled: z.nullable(z.object({ action: z.string(), at: z.number() })),
      resumesAt: z.nullable(z.number()),
      /** It is to end, and Paddle has yet to take that. */
      isEndQueued: z.boolean(),
      actions: z.array(z.enum(ACTIONS)),
    }),
  ),
  /** What the member could be sold, if it is on offer. */
  mayBuy: z.array(z.enum(PLANS)),
  awaitsPayment: z.boolean(),
  /** Newest first. */
  payments: z.array(
    z.object({
      ...money,
      transactionId: z.string(),
      at: z.number(),
      state: z.enum(PAYMENT_STATES),
      hasInvoice: z.boolean(),
    }),
  ),
  withdrawable: z.array(
    z.object({ ...money, transactionId: z.string(), plan: z.enum(PLANS), until: z.number() }),
  ),
  withdrawals: z.array(
    z.object({ ...money, plan: z.enum(PLANS), at: z.number(), state: z.enum(REFUND_STATES) }),
  ),
});
export type Overview = z.infer<typeof overviewSchema>;
