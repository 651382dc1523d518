import { DAY_MS } from "#core/time/durations.ts";

export type AccessReason = "admin" | "lifetime" | "early" | "subscription" | "trial";

export interface Access {
  reason: AccessReason;
  /** In epoch milliseconds, or null when it has no end. */
  until: number | null;
}

export interface AccessFacts {
  isAdmin: boolean;
  hasLifetime: boolean;
  createdAt: number;
  earlyUserBefore: number;
  trialEndsAt?: number;
  subscription?: { status: string; periodEndsAt: number };
}

export const PAYING_STATUSES = ["trialing", "active", "past_due"];
const OFFLINE_GRACE_MS = 7 * DAY_MS;
export const ESSENTIALS_GRACE_MS = 14 * DAY_MS;

/** The access rule. Only the server has the facts. */
export function decideAccess(facts: AccessFacts, now: number): Access | null {
  if (facts.isAdmin) return { reason: "admin", until: null };
  if (facts.hasLifetime) return { reason: "lifetime", until: null };
  if (facts.createdAt < facts.earlyUserBefore) return { reason: "early", until: null };
  if (facts.subscription && PAYING_STATUSES.includes(facts.subscription.status)) {
    return { reason: "subscription", until: facts.subscription.periodEndsAt };
  }
  if (facts.trialEndsAt !== undefined && facts.trialEndsAt > now) {
    return { reason: "trial", until: facts.trialEndsAt };
  }
  return null;
}

/** Whether the server's last answer still opens the app on a device that cannot ask again. */
export function cachedAccessHolds(access: Pick<Access, "until"> | null, now: number): boolean {
  return access !== null && (access.until === null || now < access.until + OFFLINE_GRACE_MS);
}

/** Nobody should miss their medication because a card has expired. */
export function keepsEssentials(lapse: { at: number } | undefined, now: number): boolean {
  return lapse !== undefined && now < lapse.at + ESSENTIALS_GRACE_MS;
}
