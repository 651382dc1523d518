import { setTimeout as sleep } from "node:timers/promises";
import { ApiError } from "@paddle/paddle-node-sdk";
import { refusal } from "#server/billing/refusals.ts";
import type { Log } from "#server/platform/log.ts";

/** A change that charges a card takes Paddle several seconds. */
export const PATIENCE_MS = 20_000;

type Code = Parameters<typeof refusal>[0];

const MEANINGS = new Map<string, Code>([
  ["too_many_requests", "paddle-unavailable"],
  ["subscription_locked_renewal", "subscription-locked"],
  ["subscription_locked_processing", "subscription-locked"],
  ["subscription_locked_pending_changes", "subscription-changed"],
  ["subscription_update_when_canceled", "subscription-changed"],
  ["subscription_must_be_paused", "subscription-changed"],
  ["subscription_update_when_past_due", "subscription-past-due"],
  ["subscription_outstanding_pending_refund", "refund-pending"],
  ["subscription_payment_declined", "payment-declined"],
  ["transaction_balance_less_than_charge_limit", "amount-too-small"],
  ["subscription_update_transaction_balance_less_than_charge_limit", "amount-too-small"],
  ["transaction_immutable", "payment-under-way"],
  ["transaction_invalid_status_change", "payment-under-way"],
]);

/** Anything but an `ApiError` is a timeout, a lost line, or a page where JSON was due. */
function meaningOf(error: unknown): Code {
  if (!(error instanceof ApiError) || error.type === "api_error") return "paddle-unavailable";
  return MEANINGS.get(error.code) ?? "paddle-refused";
}

/** The SDK takes no signal, so a call that is given up on may still take effect. */
async function within<Result>(patienceMs: number, work: Promise<Result>): Promise<Result> {
  const done = new AbortController();
  const timeout = sleep(patienceMs, undefined, { signal: done.signal }).then(() => {
    throw new DOMException("Paddle did not answer", "TimeoutError");
  });
  return Promise.race([work, timeout]).finally(() => done.abort());
}

/** The function gives a call its time limit, and turns its failure into a refusal. */
export function caller(log: Log, patienceMs: number) {
  return async <Result>(name: string, request: Promise<Result>): Promise<Result> => {
    try {
      return await within(patienceMs, request);
    } catch (error) {
      // The log keeps Paddle's code and drops its wording, which can quote an address.
      log.error({ error, call: name }, "A call to Paddle failed");
      throw Object.assign(refusal(meaningOf(error)), { cause: error });
    }
  };
}

/** Paddle's own error behind a refusal. */
export function causeOf(error: unknown): ApiError | undefined {
  return error instanceof Error && error.cause instanceof ApiError ? error.cause : undefined;
}
