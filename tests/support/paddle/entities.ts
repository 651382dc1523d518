import {
  type Adjustment,
  type Amounts,
  type Customer,
  type Discount,
  dueOf,
  type Entity,
  type Period,
  type Price,
  type Subscription,
  type Transaction,
} from "./model.ts";

export const CARDHOLDER = "Test Cardholder";

const SUFFIX = "0".repeat(26);
const EPOCH = "2024-01-01T00:00:00Z";
const UNCHANGED = { created_at: EPOCH, updated_at: EPOCH, custom_data: null, import_meta: null };
const COLLECTION = {
  address_id: `add_${SUFFIX}`,
  business_id: null,
  billing_details: null,
  collection_mode: "automatic",
  currency_code: "USD",
  custom_data: null,
};
const PRODUCT = {
  ...UNCHANGED,
  id: `pro_${SUFFIX}`,
  name: "Dagbók",
  type: "standard",
  description: null,
  tax_category: "saas",
  image_url: null,
  status: "active",
};

const iso = (time: number | null | undefined) => (time ? new Date(time).toISOString() : null);
const periodJson = (period: Period | null) =>
  period && { starts_at: iso(period.start), ends_at: iso(period.end) };

/** A test's clock stands still, so changes within one millisecond differ in the digits after it. */
export function preciseTime(time: number, revision: number): string {
  return new Date(time).toISOString().replace("Z", `${String(revision).padStart(6, "0")}Z`);
}

const base = ({ id, createdAt, updatedAt, revision }: Entity) => ({
  id,
  created_at: iso(createdAt),
  updated_at: preciseTime(updatedAt, revision),
});

export const priceJson = ({ id, amount, cycle, trial, taxMode }: Price) => ({
  ...UNCHANGED,
  id,
  product_id: PRODUCT.id,
  type: "standard",
  name: "Dagbók",
  description: "A test price",
  billing_cycle: cycle,
  trial_period: trial,
  tax_mode: taxMode,
  unit_price: { amount: String(amount), currency_code: "USD" },
  unit_price_overrides: [],
  quantity: { minimum: 1, maximum: 1 },
  status: "active",
});

export const customerJson = (customer: Customer) => ({
  ...UNCHANGED,
  ...base(customer),
  email: customer.email,
  custom_data: customer.customData,
  status: customer.status,
  name: null,
  marketing_consent: false,
  locale: "en",
});

export const discountJson = (discount: Discount) => ({
  ...UNCHANGED,
  ...base(discount),
  status: discount.status,
  description: discount.description,
  enabled_for_checkout: discount.isTypable,
  code: discount.code,
  type: "percentage",
  mode: "standard",
  amount: String(discount.percentage),
  currency_code: null,
  recur: discount.recurs,
  maximum_recurring_intervals: null,
  usage_limit: discount.limit,
  restrict_to: null,
  expires_at: discount.expiresAt,
  times_used: discount.uses,
});

/** Iceland's 24%, inside the price. */
const taxIn = (total: number) => Math.round(total - total / 1.24);

export function detailsJson(price: Price, amounts: Amounts, isCompleted = false) {
  const { total, discount, credit, toBalance } = amounts;
  const [tax, fee] = [taxIn(total), Math.round(total / 20)];
  const line = {
    subtotal: String(total - tax + discount),
    discount: String(discount),
    tax: String(tax),
    total: String(total),
  };
  return {
    tax_rates_used: [{ tax_rate: "0.24", totals: line }],
    totals: {
      ...line,
      credit: String(credit),
      credit_to_balance: String(toBalance),
      balance: String(isCompleted ? 0 : dueOf(amounts)),
      grand_total: String(dueOf(amounts)),
      fee: isCompleted ? String(fee) : null,
      earnings: isCompleted ? String(total - tax - fee) : null,
      currency_code: "USD",
    },
    line_items: [
      {
        id: `txnitm_${SUFFIX}`,
        price_id: price.id,
        quantity: 1,
        tax_rate: "0.24",
        unit_totals: line,
        totals: line,
        product: PRODUCT,
      },
    ],
  };
}

function attemptJson(transaction: Transaction) {
  const card = { type: "visa", last4: "4242", expiry_month: 1, expiry_year: 2040 };
  return {
    payment_attempt_id: "00000000-0000-4000-8000-000000000000",
    stored_payment_method_id: "00000000-0000-4000-8000-000000000000",
    payment_method_id: `paymtd_${SUFFIX}`,
    amount: String(dueOf(transaction)),
    status: "captured",
    error_code: null,
    method_details: { type: "card", card: { ...card, cardholder_name: CARDHOLDER } },
    created_at: iso(transaction.updatedAt),
    captured_at: iso(transaction.updatedAt),
  };
}

export function transactionJson(transaction: Transaction) {
  const { id, status, origin, price } = transaction;
  const isCompleted = status === "completed";
  return {
    ...COLLECTION,
    ...base(transaction),
    status,
    origin,
    customer_id: transaction.customer.id,
    subscription_id: transaction.subscriptionId,
    discount_id: transaction.discountId,
    invoice_id: null,
    invoice_number: isCompleted ? `TEST-${id.slice(-6)}` : null,
    billing_period: periodJson(transaction.period),
    items: [{ price: priceJson(price), quantity: 1, proration: null }],
    details: detailsJson(price, transaction, isCompleted),
    payments: isCompleted ? [attemptJson(transaction)] : [],
    checkout: { url: null },
    billed_at: iso(transaction.billedAt),
    revised_at: null,
  };
}

export function subscriptionJson(subscription: Subscription) {
  const { status, price, period, change, discountId, stoppedAt } = subscription;
  const nextBilledAt = iso(change ? null : period?.end);
  return {
    ...COLLECTION,
    ...base(subscription),
    status,
    customer_id: subscription.customer.id,
    started_at: iso(subscription.createdAt),
    first_billed_at: iso(subscription.firstBilledAt),
    next_billed_at: nextBilledAt,
    paused_at: iso(status === "paused" ? stoppedAt : null),
    canceled_at: iso(status === "canceled" ? stoppedAt : null),
    discount: discountId && { id: discountId, starts_at: iso(period?.end), ends_at: null },
    current_billing_period: periodJson(period),
    billing_cycle: price.cycle,
    scheduled_change: change && {
      action: change.action,
      effective_at: iso(change.at),
      resume_at: iso(change.resumeAt),
    },
    items: [
      {
        status: status === "trialing" ? "trialing" : "active",
        quantity: 1,
        recurring: true,
        created_at: iso(subscription.createdAt),
        updated_at: iso(subscription.updatedAt),
        previously_billed_at: null,
        next_billed_at: nextBilledAt,
        trial_dates: status === "trialing" ? periodJson(period) : null,
        price: priceJson(price),
        product: PRODUCT,
      },
    ],
    import_meta: null,
  };
}

export const upcomingJson = (price: Price, amounts: Amounts, period: Period) => ({
  billing_period: periodJson(period),
  details: detailsJson(price, amounts),
  adjustments: [],
});

export function adjustmentJson(adjustment: Adjustment) {
  const { transaction, action, status, reason, amount } = adjustment;
  const type = amount === dueOf(transaction) ? "full" : "partial";
  const [total, tax] = [String(amount), taxIn(amount)];
  const totals = { subtotal: String(amount - tax), tax: String(tax), total };
  return {
    ...base(adjustment),
    action,
    type,
    status,
    reason,
    transaction_id: transaction.id,
    subscription_id: transaction.subscriptionId,
    customer_id: transaction.customer.id,
    credit_applied_to_balance: null,
    currency_code: "USD",
    items: [
      {
        id: `adjitm_${SUFFIX}`,
        item_id: `txnitm_${SUFFIX}`,
        type,
        amount: total,
        proration: null,
        totals,
      },
    ],
    totals: { ...totals, fee: "0", earnings: totals.subtotal, currency_code: "USD" },
    payout_totals: null,
  };
}
