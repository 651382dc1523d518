import { DAY_MS } from "#core/time/durations.ts";
import type { Holding } from "./purchase.ts";

export const WARNING_MS = 3 * DAY_MS;
/** A lapse that is older than this is no longer news. */
export const NEWS_MS = 2 * DAY_MS;
/** For how long Paddle retries a failed renewal, unless the operator has changed that. */
const DUNNING_MS = 30 * DAY_MS;

export const LAPSE_KINDS = ["ending", "past-due", "ended"] as const;

/** "past-due" has only an estimate of its time. */
export interface Lapse {
  kind: (typeof LAPSE_KINDS)[number];
  at: number;
}

const NEVER: Lapse = { kind: "ending", at: Number.POSITIVE_INFINITY };

function lapseOfHolding({ plan, paidAt, reversedAt, subscription }: Holding): Lapse | undefined {
  const stoppedAt = [subscription?.canceledAt, subscription?.pausedAt, reversedAt].flatMap(
    (date) => date?.getTime() ?? [],
  );
  if (reversedAt || subscription?.status === "canceled" || subscription?.status === "paused") {
    return stoppedAt.length > 0 ? { kind: "ended", at: Math.min(...stoppedAt) } : undefined;
  }
  if (!subscription) return plan === "lifetime" && paidAt ? NEVER : undefined;

  const { status, scheduledAction, scheduledAt, periodStartsAt } = subscription;
  if (scheduledAt && scheduledAction !== "resume") {
    return { kind: "ending", at: scheduledAt.getTime() };
  }
  return status === "past_due" && periodStartsAt
    ? { kind: "past-due", at: periodStartsAt.getTime() + DUNNING_MS }
    : NEVER;
}

/** When trials and purchases stop giving access if nobody acts, or when they did. */
export function lapseOf(
  holdings: readonly Holding[],
  trialEndsAt: number | undefined,
  now: number,
): Lapse | undefined {
  const lapses = holdings.flatMap((holding) => lapseOfHolding(holding) ?? []);
  if (trialEndsAt !== undefined) {
    lapses.push({ kind: trialEndsAt > now ? "ending" : "ended", at: trialEndsAt });
  }
  const ahead = lapses.filter(({ kind }) => kind !== "ended");
  const last = (ahead.length > 0 ? ahead : lapses).sort((one, other) => one.at - other.at).at(-1);
  return last && Number.isFinite(last.at) ? last : undefined;
}

export function isNews({ kind, at }: Lapse, now: number): boolean {
  if (kind === "ending") return now >= at - WARNING_MS;
  return kind === "past-due" || now < at + NEWS_MS;
}
