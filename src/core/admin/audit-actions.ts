import { oneOf } from "#core/records/kind.ts";

/** The routes that the audit log names, with a hyphen for the slash, which no text's key may have. */
const ACTIONS = [
  "users-support",
  "users-edit",
  "users-delete",
  "users-extend-trial",
  "users-resend-verification",
  "users-reset-two-factor",
  "users-refund-and-cancel",
  "roles-add",
  "roles-remove",
  "subscriptions-change",
  "transactions-refund",
  "codes",
  "codes-delete",
  "messages-save",
  "messages-delete",
  "backgrounds-upload",
  "backgrounds-switch",
  "backgrounds-delete",
  "translations-save",
  "translations-delete",
  "failures-retry",
  "testing-webhook",
  "testing-status",
  "testing-link",
  "testing-lookup",
  "export",
] as const;

export const AUDIT_TEXTS = "admin.audit.actions.";

/** Undefined for an action that only another version of the app has. */
export function textKeyOf(action: string) {
  const known = oneOf(ACTIONS, action.replace("/", "-"));
  return known && (`${AUDIT_TEXTS}${known}` as const);
}
