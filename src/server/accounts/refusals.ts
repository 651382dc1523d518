import { MAX_PASSKEYS } from "#core/accounts/security.ts";
import { refusalsOf } from "#server/platform/http/refusal.ts";

export const refusal = refusalsOf({
  "user-already-exists-use-another-email": [422, "User already exists. Use another email."],
  "mail-off": [409, "Mail is not set up on this server."],
  "google-off": [409, "Google sign-in is not set up on this server."],
  "password-too-weak": [422, "Password is too weak. Please choose a stronger password."],
  "invalid-password": [400, "Invalid password"],
  "invalid-token": [400, "This link is invalid, has expired, or is for another account."],
  "two-factor-required": [401, "Give the code from your authenticator app."],
  "two-factor-code-used": [401, "That code has been used. Sign in again with the next one."],
  "two-factor-on": [409, "Two-factor is on already."],
  "sign-in-again": [403, "Sign in again to do this."],
  "same-email": [422, "That is the account's address already."],
  "only-way-in": [409, "Set a password first, or there would be no way to sign in."],
  "too-many-passkeys": [409, `An account can have ${MAX_PASSKEYS} passkeys.`],
  owner: [409, "This is the owner's account. Change OWNER_EMAIL first."],
  "last-admin": [409, "This is the last admin. Make another account an admin first."],
});
