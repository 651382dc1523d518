import { randomBytes } from "node:crypto";

export interface Cycle {
  interval: "day" | "month" | "year";
  frequency: number;
}

export interface Period {
  start: number;
  end: number;
}

/** Times are epoch milliseconds, and amounts cents. `revision` stands in for microseconds. */
export interface Entity {
  id: string;
  createdAt: number;
  updatedAt: number;
  revision: number;
}

export interface Price {
  id: string;
  amount: number;
  cycle: Cycle | null;
  trial: Cycle | null;
  taxMode: string;
}

export interface Customer extends Entity {
  email: string;
  customData: Record<string, string> | null;
  status: string;
  credit: number;
  /** Whether their card is declined when Paddle charges it. */
  declines: boolean;
}

export interface Discount extends Entity {
  status: "active" | "archived";
  code: string | null;
  recurs: boolean;
  description: string;
  percentage: number;
  isTypable: boolean;
  limit: number | null;
  expiresAt: string | null;
  uses: number;
}

export interface Amounts {
  total: number;
  discount: number;
  credit: number;
  toBalance: number;
}

export interface Transaction extends Entity, Amounts {
  status: "draft" | "completed" | "past_due" | "canceled" | "ready";
  origin: string;
  customer: Customer;
  price: Price;
  discountId: string | null;
  subscriptionId: string | null;
  period: Period | null;
  billedAt: number | null;
}

export interface Subscription extends Entity {
  status: "trialing" | "active" | "past_due" | "paused" | "canceled";
  customer: Customer;
  price: Price;
  /** Unless it recurs, it waits for the first charge after a trial. */
  discountId: string | null;
  period: Period | null;
  change: { action: "cancel" | "pause" | "resume"; at: number; resumeAt: number | null } | null;
  firstBilledAt: number | null;
  stoppedAt: number | null;
}

export interface Adjustment extends Entity {
  transaction: Transaction;
  action: string;
  status: string;
  reason: string;
  amount: number;
}

export const newId = (prefix: string) => `${prefix}_${randomBytes(13).toString("hex")}`;

export const dueOf = ({ total, credit }: Amounts) => total - credit;

export function periodFrom(start: number, { interval, frequency }: Cycle): Period {
  const end = Temporal.Instant.fromEpochMilliseconds(start)
    .toZonedDateTimeISO("UTC")
    .add({ [`${interval}s`]: frequency });
  return { start, end: end.epochMilliseconds };
}

/** An error as Paddle words it. */
export class Refused extends Error {
  readonly status: 400 | 403 | 404 | 409;
  readonly code: string;

  constructor(status: Refused["status"], code: string, detail = code.replaceAll("_", " ")) {
    super(detail);
    this.status = status;
    this.code = code;
  }
}

export function found<Each extends { id: string }>(list: Each[], id: string | undefined): Each {
  const entity = list.find((each) => each.id === id);
  if (!entity) throw new Refused(404, "not_found");
  return entity;
}
