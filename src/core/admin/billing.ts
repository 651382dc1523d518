import * as z from "zod/mini";
import { emailSchema } from "#core/accounts/credentials.ts";
import { CODE_TYPES } from "#core/billing/codes.ts";
import { newCodeSchema } from "#core/billing/new-code.ts";
import { transactionSchema } from "#core/billing/protocol.ts";
import {
  done,
  endpoint,
  moneySchema,
  nothing,
  pageOf,
  pageQuery,
  textOrNull,
  timeOrNull,
} from "./endpoint.ts";

const owner = { userId: textOrNull, email: textOrNull };
const bySubscription = z.object({
  subscriptionId: z.string().check(z.trim(), z.regex(/^sub_[a-z\d]{26}$/)),
});

export const readRevenue = endpoint(
  "billing",
  nothing,
  z.object({
    revenue: z.array(moneySchema),
    /** The last 30 days' revenue over the subscriptions that were live in them. */
    perUser: z.array(moneySchema),
    subscriptions: z.object({ all: z.number(), active: z.number(), canceled: z.number() }),
    /** For each currency, every month from its first payment to now. */
    months: z.array(z.extend(moneySchema, { month: z.string() })),
  }),
);

const subscriptionSchema = z.extend(moneySchema, {
  ...owner,
  id: z.string(),
  plan: textOrNull,
  status: z.string(),
  startsAt: timeOrNull,
  endsAt: timeOrNull,
  scheduledAction: textOrNull,
  discountId: textOrNull,
  /** Known for a discount that an admin has added. */
  discountPercentage: z.nullable(z.number()),
});
export type ListedSubscription = z.infer<typeof subscriptionSchema>;

export const listSubscriptions = endpoint("subscriptions", pageQuery, pageOf(subscriptionSchema));

const changing = <Action extends string, Shape extends z.core.$ZodShape>(
  action: Action,
  shape: Shape,
) => z.object({ ...bySubscription.shape, action: z.literal(action), ...shape });

export const changeSubscription = endpoint(
  "subscriptions/change",
  z.discriminatedUnion("action", [
    changing("cancel", { atOnce: z.optional(z.boolean()) }),
    changing("pause", { resumeOn: z.optional(z.iso.date().check(z.regex(/^2/))) }),
    changing("resume", {}),
    // With the payment that the admin was shown, it is refused if another has come since.
    changing("refund", z.partial(transactionSchema).shape),
    changing("add-discount", { percentage: z.int().check(z.minimum(1), z.maximum(100)) }),
    changing("remove-discount", {}),
  ]),
  done,
);
export type SubscriptionChange = z.infer<typeof changeSubscription.input>;

const paymentSchema = z.extend(moneySchema, {
  ...owner,
  id: z.string(),
  status: z.string(),
  subscriptionId: textOrNull,
  at: z.number(),
  returned: z.number(),
  isRefundPending: z.boolean(),
});
export type ListedPayment = z.infer<typeof paymentSchema>;

export const listPayments = endpoint("transactions", pageQuery, pageOf(paymentSchema));
export const refundPayment = endpoint("transactions/refund", transactionSchema, done);

const codeSchema = z.object({
  code: z.string(),
  type: z.enum(CODE_TYPES),
  description: z.string(),
  percentage: z.nullable(z.number()),
  trialDays: z.nullable(z.number()),
  usedCount: z.number(),
  maxUses: z.nullable(z.number()),
  validUntil: timeOrNull,
});
export type ListedCode = z.infer<typeof codeSchema>;

export const listCodes = endpoint("codes", pageQuery, pageOf(codeSchema));
export const addCode = endpoint("codes", newCodeSchema, z.object({ code: z.string() }));
export const deleteCode = endpoint(
  "codes/delete",
  z.object({ code: z.string().check(z.regex(/^[A-Z\d-]{1,32}$/)) }),
  done,
);

export const testWebhook = endpoint(
  "testing/webhook",
  nothing,
  z.object({
    eventId: z.string(),
    status: z.number(),
    isStored: z.boolean(),
    isForgeryRefused: z.boolean(),
  }),
);

export const checkStatus = endpoint(
  "testing/status",
  nothing,
  z.object({
    subscription: textOrNull,
    hasActiveSubscription: z.boolean(),
    isAdmin: z.boolean(),
    isEarlyUser: z.boolean(),
    hasLifetimeAccess: z.boolean(),
    /** Asked of Paddle, so this also tries the API key. */
    plans: z.array(z.extend(moneySchema, { plan: z.string() })),
    userCoupons: z.array(z.string()),
  }),
);

/** Without an address, these are about the admin's own account. */
const byEmail = z.object({ email: z.optional(emailSchema) });

export const linkSubscription = endpoint(
  "testing/link",
  z.extend(byEmail, bySubscription.shape),
  done,
);
export const lookUpSubscription = endpoint(
  "testing/lookup",
  byEmail,
  z.object({ subscription: z.nullable(subscriptionSchema) }),
);
