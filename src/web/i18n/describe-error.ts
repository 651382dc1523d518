import type { TFunction } from "i18next";
import { ApiError, NetworkError } from "#web/store/api.ts";

const KNOWN_CODES = [
  "invalid-email-or-password",
  "user-already-exists-use-another-email",
  "password-too-weak",
  "invalid-password",
  "same-email",
  "email-taken",
  "sign-in-again",
  "second-factor-needed",
  "invalid-code",
  "invalid-backup-code",
  "invalid-two-factor-cookie",
  "too-many-attempts-request-new-code",
  "account-temporarily-locked",
  "two-factor-code-used",
  "passkey-not-used",
  "passkey-not-found",
  "passkey-exists",
  "too-many-passkeys",
  "only-way-in",
  "owner",
  "last-admin",
  "rate-limited",
  "mail-off",
  "unknown-push-service",
  "signed-out",
  "subscription",
  "code-invalid",
  "code-expired",
  "code-used-up",
  "code-already-used",
  "code-needs-checkout",
  "trial-already-used",
  "already-lifetime",
] as const;

/** What to tell the member when a call to the server has failed. */
export function describeError(t: TFunction, error: unknown): string {
  if (error instanceof NetworkError) return t("errors.network");
  const code = KNOWN_CODES.find((known) => error instanceof ApiError && error.code === known);
  return t(code ? `errors.${code}` : "errors.unknown");
}
