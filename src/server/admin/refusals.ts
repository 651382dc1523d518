import { refusalsOf } from "#server/platform/http/refusal.ts";

export const refusal = refusalsOf({
  "no-user": [404, "There is no such account."],
  gone: [404, "That is no longer there."],
  "already-admin": [409, "That account is an admin already."],
  "already-verified": [409, "That address is verified already."],
  "own-account": [409, "Do that in your own Settings."],
  "nothing-to-refund": [409, "There is no payment to refund."],
  "has-lifetime": [409, "That account has lifetime access."],
  "still-charged": [409, "The subscription would go on charging. Give it a discount instead."],
  "already-linked": [409, "That subscription belongs to an account already."],
  "ends-before-start": [422, "End date must be after start date."],
  "resumes-too-soon": [422, "The date must be after the end of the period that is paid for."],
});
