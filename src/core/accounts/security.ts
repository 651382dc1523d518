import * as z from "zod/mini";
import { MINUTE_MS } from "#core/time/durations.ts";

/** How long after signing in a member may make sensitive changes without signing in again. */
export const FRESH_MS = 10 * MINUTE_MS;
export const MAX_PASSKEYS = 20;

export const SECURITY_PATHS = {
  overview: "/api/v1/account/security",
  profile: "/api/v1/account/profile",
  privacy: "/api/v1/account/privacy",
  changeEmail: "/api/v1/account/email",
  confirmEmail: "/api/v1/account/email/confirm",
  changePassword: "/api/v1/account/password",
  revokeDevices: "/api/v1/account/devices/revoke",
  deleteAccount: "/api/v1/account/delete",
  startTwoFactor: "/api/auth/two-factor/enable",
  finishTwoFactor: "/api/auth/two-factor/confirm",
  stopTwoFactor: "/api/auth/two-factor/disable",
  newBackupCodes: "/api/auth/two-factor/generate-backup-codes",
  signInWithCode: "/api/auth/two-factor/verify-totp",
  signInWithBackupCode: "/api/auth/two-factor/verify-backup-code",
  newPasskeyOptions: "/api/auth/passkey/generate-register-options",
  addPasskey: "/api/auth/passkey/verify-registration",
  removePasskey: "/api/auth/passkey/delete-passkey",
  passkeyOptions: "/api/auth/passkey/generate-authenticate-options",
  signInWithPasskey: "/api/auth/passkey/verify-authentication",
  signInWithGoogle: "/api/auth/sign-in/google",
  linkGoogle: "/api/auth/link-google",
  unlinkGoogle: "/api/auth/unlink-google",
  googleCallback: "/api/auth/callback/google",
} as const;

/** How a visit to Google ended, as `/auth/callback?google=` is told. */
export const GOOGLE_OUTCOMES = [
  "done",
  "code",
  "no-account",
  "unverified",
  "taken",
  "cancelled",
  "failed",
] as const;
export type GoogleOutcome = (typeof GOOGLE_OUTCOMES)[number];

const deviceSchema = z.object({
  id: z.string(),
  browser: z.nullable(z.string()),
  system: z.nullable(z.string()),
  signedInAt: z.number(),
  /** Renewed at most once a day. */
  usedAt: z.number(),
  isThisOne: z.boolean(),
});
export type SignedInDevice = z.infer<typeof deviceSchema>;

export const securitySchema = z.object({
  hasPassword: z.boolean(),
  hasGoogle: z.boolean(),
  /** Null while two-factor is off. */
  twoFactor: z.nullable(z.object({ backupCodesLeft: z.number() })),
  /** An address that waits for its link to be opened. */
  newEmail: z.nullable(z.string()),
  passkeys: z.array(z.object({ id: z.string(), name: z.string(), addedAt: z.number() })),
  devices: z.array(deviceSchema),
});
export type Security = z.infer<typeof securitySchema>;

export const backupCodesSchema = z.object({ backupCodes: z.array(z.string()) });
export const twoFactorStartSchema = z.extend(backupCodesSchema, { totpURI: z.string() });
export const googleStartSchema = z.object({ url: z.string() });
