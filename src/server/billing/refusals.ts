import type { CodeProblem } from "#core/billing/codes.ts";
import { Refusal, refusalsOf } from "#server/platform/http/refusal.ts";

export const refusal = refusalsOf({
  "payments-off": [409, "Payment is not set up on this server."],
  "plan-unavailable": [409, "That plan is not on offer."],
  "already-subscribed": [409, "This account already has a subscription."],
  "already-lifetime": [409, "This account already has lifetime access."],
  "verify-email-first": [403, "Verify the email address first, by the link that was sent to it."],
  "payment-under-way": [409, "A payment is being processed. Look again in a minute."],
  "discount-not-for-lifetime": [422, "A discount applies to subscriptions only."],
  "subscription-changed": [409, "The subscription has changed, and this no longer applies."],
  "subscription-locked": [409, "A renewal is under way. Try again in half an hour."],
  "subscription-past-due": [409, "Settle the failed payment first."],
  "refund-pending": [409, "Wait until the pending refund is decided."],
  "payment-declined": [402, "The payment was declined. Change the payment method and try again."],
  "amount-too-small": [422, "The amount is too small to charge."],
  "withdrawal-closed": [409, "The 14 days for withdrawing are over, or it is already done."],
  "no-invoice": [404, "There is no such invoice."],
  "paddle-unavailable": [503, "The payment service does not answer. Try again in a few minutes."],
  "paddle-refused": [502, "The payment service refused. Please contact whoever runs this server."],
  "bad-signature": [401, "The signature is missing, wrong or too old."],
  "not-an-event": [400, "The body is not an event of Paddle's."],
});

const CODE_MESSAGES: Record<CodeProblem, string> = {
  "code-invalid": "Invalid coupon code",
  "code-expired": "This coupon has expired",
  "code-used-up": "This coupon has been used up",
  "code-already-used": "You have already used this coupon",
  "code-needs-checkout": "This coupon is a discount, and applies at checkout",
  "trial-already-used": "This account has already had its free trial",
  "trial-while-subscribed": "A trial cannot be added to a running subscription",
  "already-lifetime": "This account already has lifetime access",
};

export const codeRefusal = (problem: CodeProblem) =>
  new Refusal(422, problem, CODE_MESSAGES[problem], "code");

export const codeExists = () =>
  new Refusal(409, "code-exists", "That code exists already.", "code");
