import * as z from "zod/mini";
import {
  emailSchema,
  namesOf,
  newPasswordSchema,
  signInSchema,
  signUpSchema,
} from "#core/accounts/credentials.ts";
import { DONE, doneSchema } from "#server/platform/done.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { type AppContext, postRoute, type Route, viewerOf } from "#server/platform/http/route.ts";
import type { Services } from "#server/platform/services.ts";
import type { Auth } from "./auth.ts";
import { askAuth } from "./auth-gateway.ts";
import { refuseIfTaken } from "./change-email.ts";
import { refuseCommonPassword } from "./common-passwords.ts";
import { googleRoutes } from "./google-routes.ts";
import { passkeyRoutes } from "./passkey-routes.ts";
import { refusal } from "./refusals.ts";
import { requireMail } from "./require-mail.ts";
import { resetPassword } from "./reset-password.ts";
import { accountSettingsRoutes } from "./settings-routes.ts";
import { takeSignInStep } from "./sign-in.ts";
import { twoFactorRoutes } from "./two-factor-routes.ts";

const tokenSchema = z.string().check(z.regex(/^[\w.-]{1,2000}$/));

export function accountRoutes(services: Services, auth: Auth): Route[] {
  const { config, db } = services;

  async function passOn(context: AppContext, body: object | undefined, query = "") {
    await askAuth(auth, context, { path: context.req.path + query, body });
    return DONE;
  }

  /** Of two sign-ups at once, the second gets past Better Auth's check and meets the constraint. */
  async function explainFailedSignUp(error: unknown, email: string): Promise<never> {
    if (!(error instanceof Refusal && error.code === "failed-to-create-user")) throw error;
    await refuseIfTaken(db, email);
    throw new Error("The account was not stored");
  }

  return [
    postRoute({
      path: "/api/auth/sign-up/email",
      summary: "Make an account and sign in",
      rateLimit: { requests: 20, minutes: 60 },
      body: signUpSchema,
      answer: doneSchema,
      async act(context, form) {
        await refuseCommonPassword(form.password, form.email);
        const body = { ...form, ...namesOf(form) };
        await takeSignInStep(services, auth, context, { body }).catch((error: unknown) =>
          explainFailedSignUp(error, form.email),
        );
        return DONE;
      },
    }),
    postRoute({
      path: "/api/auth/sign-in/email",
      summary: "Sign in. With two-factor on, it answers two-factor-required and waits for the code",
      rateLimit: { requests: 20, minutes: 10 },
      body: signInSchema,
      answer: doneSchema,
      async act(context, body) {
        const { needsCode } = await takeSignInStep(services, auth, context, { body });
        if (needsCode) throw refusal("two-factor-required");
        return DONE;
      },
    }),
    postRoute({
      path: "/api/auth/sign-out",
      summary: "End this session",
      body: z.object({}),
      answer: doneSchema,
      act: passOn,
    }),
    postRoute({
      path: "/api/auth/request-password-reset",
      summary: "Mail a reset link. The answer is the same for any address",
      rateLimit: { requests: 5, minutes: 15 },
      body: z.object({ email: emailSchema }),
      answer: doneSchema,
      act(context, body) {
        requireMail(config);
        return passOn(context, body);
      },
    }),
    postRoute({
      path: "/api/auth/reset-password",
      summary: "Set a new password with a reset link's token, and end every session",
      rateLimit: { requests: 10, minutes: 15 },
      body: z.object({ token: tokenSchema, newPassword: newPasswordSchema }),
      answer: doneSchema,
      async act(context, body) {
        await resetPassword(services, auth, context, body);
        return DONE;
      },
    }),
    postRoute({
      path: "/api/auth/send-verification-email",
      summary: "Mail the verification link again",
      rateLimit: { requests: 5, minutes: 15 },
      body: z.object({}),
      answer: doneSchema,
      act(context) {
        requireMail(config);
        return passOn(context, { email: viewerOf(context).email });
      },
    }),
    postRoute({
      path: "/api/auth/verify-email",
      summary: "Verify this account's address with a verification link's token",
      rateLimit: { requests: 20, minutes: 15 },
      body: z.object({ token: tokenSchema }),
      answer: doneSchema,
      act: (context, { token }) => passOn(context, undefined, `?token=${token}`),
    }),
    ...accountSettingsRoutes(services, auth),
    ...googleRoutes(services, auth),
    ...passkeyRoutes(services, auth),
    ...twoFactorRoutes(services, auth),
  ];
}
