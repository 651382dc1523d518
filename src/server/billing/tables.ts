import { sql } from "drizzle-orm";
import {
  bigint,
  check,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
} from "drizzle-orm/pg-core";
import { CODE_TYPES } from "#core/billing/codes.ts";
import { PLANS } from "#core/billing/plans.ts";
import { userId, users } from "#server/accounts/tables.ts";
import { instant } from "#server/platform/database/instant.ts";

/** In the currency's smallest unit. */
const amount = (name: string) => bigint(name, { mode: "number" });

export const codes = pgTable(
  "codes",
  {
    code: text("code").primaryKey(),
    type: text("type", { enum: CODE_TYPES }).notNull(),
    trialDays: integer("trial_days"),
    percentage: integer("percentage"),
    /** Paddle's copy of a discount. */
    discountId: text("discount_id"),
    description: text("description").notNull().default(""),
    validUntil: instant("valid_until"),
    maxUses: integer("max_uses"),
    usedCount: integer("used_count").notNull().default(0),
    createdAt: instant("created_at").notNull().defaultNow(),
  },
  (table) => [
    check(
      "codes_trial_has_days",
      sql`(${table.type} = 'trial') = (${table.trialDays} is not null)`,
    ),
    check("codes_within_uses", sql`${table.usedCount} <= ${table.maxUses}`),
  ],
);

/** A grant outlives its code, so it repeats what the code gave. */
export const redemptions = pgTable(
  "redemptions",
  {
    userId: userId(),
    code: text("code").notNull(),
    type: text("type", { enum: CODE_TYPES }).notNull(),
    redeemedAt: instant("redeemed_at").notNull(),
    trialEndsAt: instant("trial_ends_at"),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.code] }),
    uniqueIndex("redemptions_one_trial").on(table.userId).where(sql`${table.type} = 'trial'`),
    index().on(table.trialEndsAt),
  ],
);

/**
 * A transaction that the server made for a member. It is the only tie between a member and the
 * tables below, which mirror Paddle and hold no name or address.
 */
export const checkouts = pgTable(
  "checkouts",
  {
    transactionId: text("transaction_id").primaryKey(),
    /** Null once the account is erased. The row stays, so that its subscription can be ended. */
    userId: text("user_id").references(() => users.id, { onDelete: "set null" }),
    plan: text("plan", { enum: PLANS }).notNull(),
    priceId: text("price_id").notNull(),
    code: text("code"),
    createdAt: instant("created_at").notNull(),

    /**
     * These four follow from what Paddle has said, and spare each request the payments. Only a
     * draft is closed without Paddle's word.
     */
    subscriptionId: text("subscription_id").unique(),
    paidAt: instant("paid_at"),
    closedAt: instant("closed_at"),
    reversedAt: instant("reversed_at"),

    withdrawnAt: instant("withdrawn_at"),
    /** Set only when Paddle could not take the cancellation at once. */
    cancelAskedAt: instant("cancel_asked_at"),
    erasedAt: instant("erased_at"),

    /** When to see what is to be done at Paddle, and how that has gone so far. */
    reviewAt: instant("review_at"),
    busyUntil: instant("busy_until"),
    attempts: integer("attempts").notNull().default(0),
    problem: text("problem"),
  },
  (table) => [
    index().on(table.userId),
    index().on(table.reviewAt).where(sql`${table.reviewAt} is not null`),
    uniqueIndex("checkouts_one_open")
      .on(table.userId)
      .where(
        sql`coalesce(${table.paidAt}, ${table.closedAt}) is null and ${table.subscriptionId} is null`,
      ),
  ],
);

const mirrored = () => ({
  id: text("id").primaryKey(),
  status: text("status").notNull(),
  customerId: text("customer_id"),
  amount: amount("amount").notNull(),
  currency: text("currency").notNull(),
  createdAt: instant("created_at").notNull(),
  updatedAt: instant("updated_at").notNull(),
  /** Of two accounts of one thing, the one with the higher version stands. */
  version: text("version").notNull(),
});

/** `amount` is the price of a period, before any discount. */
export const subscriptions = pgTable("subscriptions", {
  ...mirrored(),
  plan: text("plan", { enum: PLANS }),
  priceId: text("price_id"),
  discountId: text("discount_id"),
  periodStartsAt: instant("period_starts_at"),
  periodEndsAt: instant("period_ends_at"),
  nextBilledAt: instant("next_billed_at"),
  scheduledAction: text("scheduled_action"),
  scheduledAt: instant("scheduled_at"),
  resumesAt: instant("resumes_at"),
  pausedAt: instant("paused_at"),
  canceledAt: instant("canceled_at"),
});

/** Paddle's transactions. `amount` is what the member paid, with tax. */
export const payments = pgTable(
  "payments",
  {
    ...mirrored(),
    subscriptionId: text("subscription_id"),
    origin: text("origin").notNull(),
    priceId: text("price_id"),
    tax: amount("tax").notNull(),
    fee: amount("fee"),
    invoiceNumber: text("invoice_number"),
    /** When the money was taken. Until then, when it was billed or else made. */
    billedAt: instant("billed_at").notNull(),
    periodEndsAt: instant("period_ends_at"),
  },
  (table) => [index().on(table.subscriptionId), index().on(table.billedAt)],
);

/** Refunds and chargebacks. No foreign key, since one may be heard of before its payment. */
export const adjustments = pgTable(
  "adjustments",
  { ...mirrored(), paymentId: text("payment_id").notNull(), action: text("action").notNull() },
  (table) => [index().on(table.paymentId)],
);

export const webhookEvents = pgTable(
  "webhook_events",
  {
    id: text("id").primaryKey(),
    type: text("type").notNull(),
    /** As Paddle wrote it, since a date would lose its microseconds. */
    occurredAt: text("occurred_at").notNull(),
    /** JSON, with only the keys that are read. */
    data: text("data").notNull(),
    receivedAt: instant("received_at").notNull(),
    /** Null once it is applied. */
    dueAt: instant("due_at"),
    attempts: integer("attempts").notNull().default(0),
  },
  (table) => [index().on(table.dueAt).where(sql`${table.dueAt} is not null`)],
);

/** Each comparison with Paddle's API that ran to its end. */
export const reconciliations = pgTable("reconciliations", {
  startedAt: instant("started_at").primaryKey(),
  /** How many things were not as the webhooks had left them. */
  corrected: integer("corrected").notNull(),
});

/** Keeps a member from being told of one lapse twice. */
export const lapseNotices = pgTable(
  "lapse_notices",
  {
    userId: userId(),
    kind: text("kind").notNull(),
    lapsesAt: instant("lapses_at").notNull(),
    /** A device's id, or "mail". */
    channel: text("channel").notNull(),
    /** Null once it has gone. */
    retryAt: instant("retry_at"),
  },
  (table) => [primaryKey({ columns: [table.userId, table.kind, table.lapsesAt, table.channel] })],
);
