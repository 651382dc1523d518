import type { TFunction } from "i18next";
import type * as z from "zod/mini";
import { BILLING_PATHS } from "#core/billing/protocol.ts";
import { describeError } from "#web/i18n/describe-error.ts";
import { ApiError, callApi } from "#web/store/api.ts";
import { useMember } from "#web/store/member.tsx";
import { useCall } from "#web/ui/use-form.ts";

const KNOWN_CODES = [
  "payments-off",
  "plan-unavailable",
  "already-subscribed",
  "verify-email-first",
  "payment-under-way",
  "trial-while-subscribed",
  "discount-not-for-lifetime",
  "subscription-changed",
  "subscription-locked",
  "subscription-past-due",
  "refund-pending",
  "payment-declined",
  "amount-too-small",
  "withdrawal-closed",
  "paddle-unavailable",
  "paddle-refused",
] as const;

export function describeBillingError(t: TFunction, error: unknown): string {
  const code = KNOWN_CODES.find((known) => error instanceof ApiError && error.code === known);
  return code ? t(`billing.errors.${code}`) : describeError(t, error);
}

export const useBillingCall = () => useCall(describeBillingError);

/** The function posts to one of billing's routes as the member. */
export function usePost() {
  const account = useMember().viewer.id;
  return async <Answer>(
    route: keyof typeof BILLING_PATHS,
    answer: z.ZodMiniType<Answer>,
    body: object = {},
  ): Promise<Answer> => answer.parse(await callApi(BILLING_PATHS[route], { body, account }));
}

/** By loading the page afresh, since only then does it get the policy that admits Paddle. */
export function goToPayment(transactionId: string, purpose?: "method"): void {
  const query = new URLSearchParams({ _ptxn: transactionId, ...(purpose && { purpose }) });
  location.assign(`/paymentwithpaddle?${query}`);
}
