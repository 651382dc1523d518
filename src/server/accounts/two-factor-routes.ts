import * as z from "zod/mini";
import {
  backupCodeSchema,
  passwordSchema,
  twoFactorCodeSchema,
} from "#core/accounts/credentials.ts";
import {
  backupCodesSchema,
  SECURITY_PATHS,
  twoFactorStartSchema,
} from "#core/accounts/security.ts";
import { DONE, doneSchema } from "#server/platform/done.ts";
import { rateCounter } from "#server/platform/http/rate-limit.ts";
import { postRoute, type Route } from "#server/platform/http/route.ts";
import type { Services } from "#server/platform/services.ts";
import type { Auth } from "./auth.ts";
import { askAuth } from "./auth-gateway.ts";
import { freshViewerOf } from "./fresh-sign-in.ts";
import { isTwoFactorOn } from "./read-security.ts";
import { refusal } from "./refusals.ts";
import { turnOffTwoFactor } from "./second-factors.ts";
import { takeSignInStep } from "./sign-in.ts";
import { tellMember } from "./tell-member.ts";

const rateLimit = { requests: 20, minutes: 10 };
/** An account that has only Google has no password to give. */
const withPassword = z.object({ password: z.optional(passwordSchema) });
const withCode = z.object({ code: twoFactorCodeSchema });

export function twoFactorRoutes(services: Services, auth: Auth): Route[] {
  const { db } = services;
  // Better Auth takes a code for 90 seconds and any number of times. RFC 6238 asks for once.
  const countUse = rateCounter(services, "two-factor-codes", { requests: 1, minutes: 2 });

  return [
    postRoute({
      path: SECURITY_PATHS.startTwoFactor,
      summary: "Get a secret and backup codes, which count once confirmed. Needs a fresh sign-in",
      rateLimit,
      body: withPassword,
      answer: twoFactorStartSchema,
      async act(context, body) {
        await freshViewerOf(services, context);
        return twoFactorStartSchema.parse(await askAuth(auth, context, { body }));
      },
    }),
    postRoute({
      path: SECURITY_PATHS.finishTwoFactor,
      summary: "Turn two-factor on with a first code. Needs a fresh sign-in",
      rateLimit,
      body: withCode,
      answer: doneSchema,
      async act(context, body) {
        const viewer = await freshViewerOf(services, context);
        if (await isTwoFactorOn(db, viewer.id)) throw refusal("two-factor-on");
        const step = { path: SECURITY_PATHS.signInWithCode, body, showsSession: true };
        await takeSignInStep(services, auth, context, { ...step, isSecondFactor: true });
        await tellMember(services, viewer, "twoFactorOn");
        return DONE;
      },
    }),
    postRoute({
      path: SECURITY_PATHS.stopTwoFactor,
      summary: "Turn two-factor off. Needs a fresh sign-in",
      body: z.object({}),
      answer: doneSchema,
      async act(context) {
        const viewer = await freshViewerOf(services, context);
        const wasOn = await isTwoFactorOn(db, viewer.id);
        await turnOffTwoFactor(db, viewer.id);
        if (wasOn) await tellMember(services, viewer, "twoFactorOff");
        return DONE;
      },
    }),
    postRoute({
      path: SECURITY_PATHS.newBackupCodes,
      summary: "Replace the backup codes. Needs a fresh sign-in",
      rateLimit,
      body: withPassword,
      answer: backupCodesSchema,
      async act(context, body) {
        await freshViewerOf(services, context);
        return backupCodesSchema.parse(await askAuth(auth, context, { body }));
      },
    }),
    postRoute({
      path: SECURITY_PATHS.signInWithCode,
      summary: "Finish signing in with a code from an authenticator app",
      rateLimit,
      body: withCode,
      answer: doneSchema,
      async act(context, body) {
        async function check(userId: string) {
          const isUsed = (await countUse(`${userId} ${body.code}`)) !== undefined;
          if (isUsed) throw refusal("two-factor-code-used");
        }
        await takeSignInStep(services, auth, context, { body, isSecondFactor: true, check });
        return DONE;
      },
    }),
    postRoute({
      path: SECURITY_PATHS.signInWithBackupCode,
      summary: "Finish signing in with a backup code, which is then spent",
      rateLimit,
      body: z.object({ code: backupCodeSchema }),
      answer: doneSchema,
      async act(context, body) {
        await takeSignInStep(services, auth, context, { body, isSecondFactor: true });
        return DONE;
      },
    }),
  ];
}
