export const RECURRING_PLANS = ["monthly", "yearly"] as const;
export const PLANS = [...RECURRING_PLANS, "lifetime"] as const;
export type Plan = (typeof PLANS)[number];
export type RecurringPlan = (typeof RECURRING_PLANS)[number];

/** Where the member's plan is in Settings. */
export const PLAN_ANCHOR = "plan";

export const CURRENCY = "USD";
/** The front page and the terms state it, so Paddle's price has to agree. */
export const MONTHLY_CENTS = 600;

export interface Cycle {
  interval: string;
  frequency: number;
}

/** By the cycle and not by the price's id, since a checkout during a trial has a price of its own. */
export function planOfCycle(cycle: Cycle | null): Plan | null {
  if (!cycle) return "lifetime";
  if (cycle.frequency !== 1) return null;
  if (cycle.interval === "month") return "monthly";
  return cycle.interval === "year" ? "yearly" : null;
}

export interface CataloguePrice {
  status: string;
  billingCycle: Cycle | null;
  trialPeriod: object | null;
  taxMode: string;
  unitPrice: { amount: string; currencyCode: string };
  unitPriceOverrides: readonly unknown[];
}

/** For the operator: why selling at this price would make our pages untrue. */
export function priceProblem(plan: Plan, price: CataloguePrice): string | undefined {
  const { amount, currencyCode } = price.unitPrice;
  if (price.status !== "active") return "is archived";
  if (planOfCycle(price.billingCycle) !== plan) return "has the wrong billing period";
  if (currencyCode !== CURRENCY) return "is not in US dollars";
  if (plan === "monthly" && Number(amount) !== MONTHLY_CENTS) return "is not $6.00";
  if (price.taxMode !== "internal") return "does not include tax";
  if (price.trialPeriod) return "has a trial of its own";
  return price.unitPriceOverrides.length > 0 ? "differs by country" : undefined;
}

export function discounted(amount: number, percentage: number): number {
  return amount - Math.round((amount * percentage) / 100);
}
