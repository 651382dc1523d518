import { lifetimeSince, type Owner } from "./duties.ts";
import type { Plan } from "./plans.ts";
import { isRunning, type Purchase, withdrawalEndsAt } from "./purchase.ts";

export const ACTIONS = [
  "cancel",
  "keep",
  "pause",
  "resume",
  "change-plan",
  "change-method",
] as const;
export type Action = (typeof ACTIONS)[number];

const hasLifetime = (owner: Owner) => Number.isFinite(lifetimeSince(owner));

/** What the member may do with their subscription. "keep" undoes a cancellation or a pause. */
export function actionsOf(purchase: Purchase, owner: Owner, now: number): Action[] {
  const { subscription, withdrawnAt, reversedAt, cancelAskedAt } = purchase;
  if (!subscription || !isRunning(purchase)) return [];
  if (withdrawnAt || reversedAt || hasLifetime(owner)) return [];
  const { status, plan, scheduledAction } = subscription;
  if (cancelAskedAt || scheduledAction === "cancel") return ["keep"];
  if (status === "paused") return ["resume", "cancel"];
  if (status === "past_due") return ["change-method", "cancel"];
  if (scheduledAction === "pause") return ["keep", "change-method", "cancel"];
  // Leaving a year turns it into credit at Paddle, which a withdrawal's refund would not take back.
  const keepsPlan = plan === "yearly" && withdrawalEndsAt(purchase, now) !== undefined;
  return keepsPlan
    ? ["change-method", "pause", "cancel"]
    : ["change-method", "change-plan", "pause", "cancel"];
}

export function saleProblem(plan: Plan, owner: Owner, isEarlyUser: boolean) {
  if (isEarlyUser || hasLifetime(owner)) return "already-lifetime";
  return plan !== "lifetime" && owner.purchases.some(isRunning) ? "already-subscribed" : undefined;
}
