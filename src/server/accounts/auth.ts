import { passkey } from "@better-auth/passkey";
import { APIError, betterAuth } from "better-auth";
import { drizzleAdapter } from "better-auth/adapters/drizzle";
import { and, eq, ne } from "drizzle-orm";
import { PASSWORD_LENGTH } from "#core/accounts/credentials.ts";
import { ACCOUNT_HEADER } from "#core/accounts/viewer.ts";
import { toLanguage } from "#core/settings/language.ts";
import { isLocalMode } from "#server/platform/config.ts";
import type { Services } from "#server/platform/services.ts";
import { googleProvider } from "./google.ts";
import { voidLinks } from "./links.ts";
import { MAIL_TEXTS } from "./mail-texts.ts";
import { makeFirstAccountAdmin } from "./roles.ts";
import { credentials, passkeys, sessions, twoFactors, users, verifications } from "./tables.ts";
import { twoFactorForEveryWay } from "./two-factor-plugin.ts";

const DAY_SECONDS = 24 * 60 * 60;

/** A session lasts 90 days from its last use, which is noted once a day. */
export const SESSION_SECONDS = { expiresIn: 90 * DAY_SECONDS, updateAge: DAY_SECONDS };

/** Google is asked only who the member is, so nothing that it gives is worth keeping. */
const withoutTokens = async () => ({
  data: { accessToken: null, refreshToken: null, idToken: null },
});

export type Auth = ReturnType<typeof createAuth>;

export function createAuth({ config, origin, db, log, sendMail }: Services, secret: string) {
  function mailLink(kind: "verify" | "reset", user: { id: string; email: string }, path: string) {
    const language = toLanguage("language" in user && user.language);
    return sendMail({
      userId: user.id,
      to: user.email,
      ...MAIL_TEXTS[language][kind](origin + path),
    });
  }

  return betterAuth({
    baseURL: origin,
    secret,
    database: drizzleAdapter(db, {
      provider: "pg",
      transaction: true,
      schema: {
        user: users,
        session: sessions,
        account: credentials,
        verification: verifications,
        twoFactor: twoFactors,
        passkey: passkeys,
      },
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
      ...SESSION_SECONDS,
      cookieCache: { enabled: false },
      // `freshViewerOf` decides that, for every sensitive route alike.
      freshAge: 0,
      additionalFields: { hasSecondFactor: { type: "boolean", required: false, input: false } },
    },
    socialProviders: googleProvider(config),
    account: {
      updateAccountOnSignIn: false,
      accountLinking: {
        // Google finds an account by its address only if both sides have verified it.
        requireLocalEmailVerified: true,
        allowDifferentEmails: true,
      },
    },
    plugins: [
      twoFactorForEveryWay(),
      passkey({
        rpName: "Dagbók",
        origin,
        // With the device's own PIN or fingerprint, a passkey is two factors by itself.
        authenticatorSelection: { residentKey: "required", userVerification: "required" },
      }),
    ],
    verification: { storeIdentifier: "hashed" },
    emailAndPassword: {
      enabled: true,
      minPasswordLength: PASSWORD_LENGTH.min,
      // Our schema counts characters, and Better Auth counts an emoji as two.
      maxPasswordLength: 2 * PASSWORD_LENGTH.max,
      revokeSessionsOnPasswordReset: true,
      sendResetPassword: ({ user, token }) =>
        mailLink("reset", user, `/auth/reset-password?token=${token}`),
      async onPasswordReset({ user }) {
        // An earlier link may be the very reason for the reset.
        await voidLinks(db, user.id);
        if (user.emailVerified) return;
        // A stranger may have made the account under this address, and left a way back in.
        await db.delete(passkeys).where(eq(passkeys.userId, user.id));
        await db
          .delete(credentials)
          .where(and(eq(credentials.userId, user.id), ne(credentials.providerId, "credential")));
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
      account: { create: { before: withoutTokens }, update: { before: withoutTokens } },
      session: {
        // Turning two-factor on replaces the session. `takeSignInStep` does that, and keeps its id.
        delete: { before: async (_session, call) => call?.path !== "/two-factor/verify-totp" },
      },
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
