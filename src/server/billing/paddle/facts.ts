import * as z from "zod";
import { planOfCycle } from "#core/billing/plans.ts";

const instant = z.iso.datetime();
const date = instant.transform((text) => new Date(text));
const amount = z
  .string()
  .regex(/^-?\d{1,15}$/)
  .transform(Number);
const orNull = <Value>(schema: z.ZodType<Value>) =>
  schema.nullish().transform((value) => value ?? null);
const period = orNull(z.object({ startsAt: date, endsAt: date }));

const common = z.object({
  id: z.string(),
  status: z.string(),
  customerId: orNull(z.string()),
  currencyCode: z.string(),
  createdAt: date,
  updatedAt: instant,
});

/** Paddle writes between none and nine decimals, which do not sort as they are. */
function sortable(text: string): string {
  return `${text.slice(0, 19)}.${text.slice(20, -1).padEnd(9, "0")}`;
}

function mirror(entity: z.infer<typeof common>, seenAt: string) {
  const { id, status, customerId, currencyCode, createdAt, updatedAt } = entity;
  return {
    id,
    status,
    customerId,
    currency: currencyCode,
    createdAt,
    updatedAt: new Date(updatedAt),
    version: `${sortable(updatedAt)} ${sortable(seenAt)}`,
  };
}

const subscriptionSchema = common.extend({
  /** Only in the event of its creation. */
  transactionId: orNull(z.string()),
  billingCycle: z.object({ interval: z.string(), frequency: z.number() }),
  items: z.array(
    z.object({
      quantity: z.number(),
      price: z.object({ id: z.string(), unitPrice: z.object({ amount }) }),
    }),
  ),
  discount: orNull(z.object({ id: z.string() })),
  currentBillingPeriod: period,
  scheduledChange: orNull(
    z.object({ action: z.string(), effectiveAt: date, resumeAt: orNull(date) }),
  ),
  nextBilledAt: orNull(date),
  pausedAt: orNull(date),
  canceledAt: orNull(date),
});

/**
 * These read the SDK's entities and the webhooks' alike. `seenAt` is when the event occurred or the
 * API was asked, and decides between two accounts with the same `updatedAt`.
 */
export function subscriptionFact(entity: unknown, seenAt: string) {
  const given = subscriptionSchema.parse(entity);
  const { items, currentBillingPeriod: current, scheduledChange: change } = given;
  const row = {
    ...mirror(given, seenAt),
    amount: items.reduce((sum, { price, quantity }) => sum + price.unitPrice.amount * quantity, 0),
    plan: planOfCycle(given.billingCycle),
    priceId: items[0]?.price.id ?? null,
    discountId: given.discount?.id ?? null,
    periodStartsAt: current?.startsAt ?? null,
    periodEndsAt: current?.endsAt ?? null,
    nextBilledAt: given.nextBilledAt,
    scheduledAction: change?.action ?? null,
    scheduledAt: change?.effectiveAt ?? null,
    resumesAt: change?.action === "resume" ? change.effectiveAt : (change?.resumeAt ?? null),
    pausedAt: given.pausedAt,
    canceledAt: given.canceledAt,
  };
  return { kind: "subscription", row, transactionId: given.transactionId } as const;
}

const paymentSchema = common.extend({
  subscriptionId: orNull(z.string()),
  origin: z.string(),
  items: z.array(z.object({ price: orNull(z.object({ id: z.string() })) })),
  details: z.object({ totals: z.object({ grandTotal: amount, tax: amount, fee: orNull(amount) }) }),
  invoiceNumber: orNull(z.string()),
  billedAt: orNull(date),
  billingPeriod: period,
  /** The attempts to collect it. */
  payments: orNull(z.array(z.object({ capturedAt: orNull(date) }))),
});

export function paymentFact(entity: unknown, seenAt: string) {
  const given = paymentSchema.parse(entity);
  const { grandTotal, tax, fee } = given.details.totals;
  const capturedAt = given.payments?.find((attempt) => attempt.capturedAt)?.capturedAt;
  const row = {
    ...mirror(given, seenAt),
    amount: grandTotal,
    tax,
    fee,
    subscriptionId: given.subscriptionId,
    origin: given.origin,
    priceId: given.items[0]?.price?.id ?? null,
    invoiceNumber: given.invoiceNumber,
    billedAt: capturedAt ?? given.billedAt ?? given.createdAt,
    periodEndsAt: given.billingPeriod?.endsAt ?? null,
  };
  return { kind: "payment", row } as const;
}

const adjustmentSchema = common.extend({
  transactionId: z.string(),
  action: z.string(),
  totals: z.object({ total: amount }),
});

export function adjustmentFact(entity: unknown, seenAt: string) {
  const given = adjustmentSchema.parse(entity);
  const { transactionId: paymentId, action, totals } = given;
  const row = { ...mirror(given, seenAt), paymentId, action, amount: totals.total };
  return { kind: "adjustment", row } as const;
}

export type Fact = ReturnType<typeof subscriptionFact | typeof paymentFact | typeof adjustmentFact>;

const READERS = new Map<string, (entity: unknown, seenAt: string) => Fact>([
  ["subscription", subscriptionFact],
  ["transaction", paymentFact],
  ["adjustment", adjustmentFact],
]);

/** Every key that is read above. A cardholder's name or a customer's address is under none. */
const KEPT_KEYS = `
  action amount billed_at billing_cycle billing_period canceled_at captured_at created_at
  currency_code current_billing_period customer_id details discount effective_at ends_at fee
  frequency grand_total id interval invoice_number items next_billed_at origin paused_at payments
  price quantity resume_at scheduled_change starts_at status subscription_id tax total totals
  transaction_id unit_price updated_at`
  .trim()
  .split(/\s+/);

export const withoutPersonalData = (data: object) => JSON.stringify(data, KEPT_KEYS);

/** Undefined for an event about anything else. */
export function factOfEvent(event: { type: string; occurredAt: string; data: string }) {
  const read = READERS.get(event.type.split(".")[0] ?? "");
  const camelCased = event.data.replace(/"\w+":/g, (key) =>
    key.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase()),
  );
  return read?.(JSON.parse(camelCased), event.occurredAt);
}
