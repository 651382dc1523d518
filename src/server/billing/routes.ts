import * as z from "zod/mini";
import { type CodeProblem, normaliseCode, TRIAL_LENGTHS } from "#core/billing/codes.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { postRoute, type Route, viewerOf } from "#server/platform/http/route.ts";
import type { Services } from "#server/platform/services.ts";
import { redeemCode } from "./redeem-code.ts";
import { codes } from "./tables.ts";

const MESSAGES: Record<CodeProblem, string> = {
  "code-invalid": "Invalid coupon code",
  "code-expired": "This coupon has expired",
  "code-used-up": "This coupon has been used up",
  "code-already-used": "You have already used this coupon",
  "code-needs-checkout": "This coupon is a discount, and applies at checkout",
  "trial-already-used": "This account has already had its free trial",
  "already-lifetime": "This account already has lifetime access",
};

const codeLimits = {
  code: z.string().check(z.trim(), z.regex(/^[A-Za-z0-9-]{3,32}$/)),
  validUntil: z.optional(
    z.iso.datetime({ offset: true }).check(
      // The format admits years that PostgreSQL does not.
      z.regex(/^2/, "must be in the years 2000 to 2999"),
    ),
  ),
  maxUses: z.optional(z.int32().check(z.minimum(1))),
};

const newCodeSchema = z.discriminatedUnion("type", [
  z.object({ ...codeLimits, type: z.literal("trial"), trialDays: z.literal(TRIAL_LENGTHS) }),
  z.object({ ...codeLimits, type: z.literal("free") }),
]);

export function billingRoutes({ db, now }: Services): Route[] {
  return [
    postRoute({
      path: "/api/v1/codes/redeem",
      summary: "Redeem a trial or lifetime code",
      rateLimit: { requests: 20, minutes: 15 },
      body: z.object({ code: z.string().check(z.maxLength(100)) }),
      answer: z.object({ done: z.literal(true) }),
      async act(context, { code }) {
        const userId = viewerOf(context).id;
        const problem = await redeemCode(db, { userId, typed: code, now: now() });
        if (problem) throw new Refusal(422, problem, MESSAGES[problem], "code");
        return { done: true } as const;
      },
    }),
    postRoute({
      path: "/api/v1/admin/codes",
      summary: "Make a trial or lifetime code",
      adminOnly: true,
      body: newCodeSchema,
      answer: z.object({ code: z.string() }),
      async act(_context, { code, validUntil, ...rest }) {
        const [created] = await db
          .insert(codes)
          .values({
            ...rest,
            code: normaliseCode(code),
            validUntil: validUntil === undefined ? null : new Date(validUntil),
          })
          .onConflictDoNothing()
          .returning({ code: codes.code });
        if (!created) throw new Refusal(409, "code-exists", "That code exists already.", "code");
        return created;
      },
    }),
  ];
}
