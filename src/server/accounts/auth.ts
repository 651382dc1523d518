import { APIError, betterAuth } from "better-auth";
import { drizzleAdapter } from "better-auth/adapters/drizzle";
import { eq } from "drizzle-orm";
import { PASSWORD_LENGTH } from "#core/accounts/credentials.ts";
import { ACCOUNT_HEADER } from "#core/accounts/viewer.ts";
import { toLanguage } from "#core/settings/language.ts";
import { isLocalMode } from "#server/platform/config.ts";
import type { Services } from "#server/platform/services.ts";
import { MAIL_TEXTS } from "./mail-texts.ts";
import { makeFirstAccountAdmin } from "./roles.ts";
import { credentials, sessions, users, verifications } from "./tables.ts";

const DAY_SECONDS = 24 * 60 * 60;

export type Auth = ReturnType<typeof createAuth>;

export function createAuth({ config, origin, db, log, sendMail }: Services, secret: string) {
  function mailLink(kind: "verify" | "reset", user: { email: string }, path: string) {
    const language = toLanguage("language" in user && user.language);
    return sendMail({ to: user.email, ...MAIL_TEXTS[language][kind](origin + path) });
  }

  return betterAuth({
    baseURL: origin,
    secret,
    database: drizzleAdapter(db, {
      provider: "pg",
      transaction: true,
      schema: { user: users, session: sessions, account: credentials, verification: verifications },
    }),
    user: {
      additionalFields: {
        firstName: { type: "string", required: false },
        lastName: { type: "string", required: false },
        username: { type: "string" },
        consent: { type: "boolean" },
        language: { type: "string", required: false },
      },
    },
    session: {
      expiresIn: 90 * DAY_SECONDS,
      updateAge: DAY_SECONDS,
      cookieCache: { enabled: false },
    },
    verification: { storeIdentifier: "hashed" },
    emailAndPassword: {
      enabled: true,
      minPasswordLength: PASSWORD_LENGTH.min,
      // Our schema counts characters, and Better Auth counts an emoji as two.
      maxPasswordLength: 2 * PASSWORD_LENGTH.max,
      revokeSessionsOnPasswordReset: true,
      sendResetPassword: ({ user, token }) =>
        mailLink("reset", user, `/auth/reset-password?token=${token}`),
      // An earlier link may be the very reason for the reset.
      async onPasswordReset({ user }) {
        await db.delete(verifications).where(eq(verifications.value, user.id));
      },
    },
    emailVerification: {
      sendOnSignUp: true,
      expiresIn: 7 * DAY_SECONDS,
      sendVerificationEmail: ({ user, token }) =>
        mailLink("verify", user, `/auth/callback?verify=${token}`),
      // Otherwise the real owner's click would verify an account that a stranger had made.
      // The app has already checked that this header names the session's account.
      async beforeEmailVerification(user, request) {
        if (request?.headers.get(ACCOUNT_HEADER) === user.id) return;
        const message = "This link is for another account.";
        throw new APIError("FORBIDDEN", { code: "other-account", message });
      },
    },
    databaseHooks: {
      user: {
        create: {
          async after() {
            if (isLocalMode(config)) await makeFirstAccountAdmin(db);
          },
        },
      },
    },
    // Our own limiter knows TRUST_PROXY.
    rateLimit: { enabled: false },
    telemetry: { enabled: false },
    advanced: {
      cookiePrefix: "dagbok",
      disableOriginCheck: false,
      ipAddress: { disableIpTracking: true },
    },
    onAPIError: { throw: true },
    // Its messages hold addresses and names.
    logger: {
      level: "error",
      log: (_level, _message, error) => log.error({ error }, "Better Auth reported an error"),
    },
  });
}
