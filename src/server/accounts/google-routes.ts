import { and, eq } from "drizzle-orm";
import * as z from "zod/mini";
import { type GoogleOutcome, googleStartSchema, SECURITY_PATHS } from "#core/accounts/security.ts";
import { DONE, doneSchema } from "#server/platform/done.ts";
import { type AppContext, getRoute, postRoute, type Route } from "#server/platform/http/route.ts";
import type { Services } from "#server/platform/services.ts";
import type { Auth } from "./auth.ts";
import { askAuth } from "./auth-gateway.ts";
import { freshViewerOf } from "./fresh-sign-in.ts";
import { offersGoogle } from "./google.ts";
import { readProviders } from "./read-security.ts";
import { refusal } from "./refusals.ts";
import { takeSignInStep } from "./sign-in.ts";
import { credentials } from "./tables.ts";

const LANDING = "/auth/callback";

/** By the error that Google or Better Auth names. */
const OUTCOMES = new Map<string | null, GoogleOutcome>([
  [null, "done"],
  ["signup_disabled", "no-account"],
  ["account_not_linked", "unverified"],
  ["account_already_linked_to_different_user", "taken"],
  ["access_denied", "cancelled"],
]);

export function googleRoutes(services: Services, auth: Auth): Route[] {
  const { config, db, origin } = services;

  async function start(context: AppContext, path: string, requestSignUp?: boolean) {
    if (!offersGoogle(config)) throw refusal("google-off");
    const landing = { callbackURL: LANDING, errorCallbackURL: LANDING };
    const body = { provider: "google", ...landing, disableRedirect: true, requestSignUp };
    return googleStartSchema.parse(await askAuth(auth, context, { path, body }));
  }

  async function finish(context: AppContext): Promise<GoogleOutcome> {
    const { pathname, search } = new URL(context.req.url);
    const step = await takeSignInStep(services, auth, context, { path: pathname + search });
    if (step.needsCode) return "code";
    const sentTo = new URL(step.response.headers.get("Location") ?? "?error", origin);
    return OUTCOMES.get(sentTo.searchParams.get("error")) ?? "failed";
  }

  return [
    postRoute({
      path: SECURITY_PATHS.signInWithGoogle,
      summary: "Get the address at Google for signing in, or with consent for signing up",
      rateLimit: { requests: 20, minutes: 10 },
      body: z.object({ consent: z.optional(z.boolean()) }),
      answer: googleStartSchema,
      act: (context, { consent }) => start(context, "/api/auth/sign-in/social", consent),
    }),
    postRoute({
      path: SECURITY_PATHS.linkGoogle,
      summary: "Get the address at Google for linking it. Needs a fresh sign-in",
      rateLimit: { requests: 20, minutes: 10 },
      body: z.object({}),
      answer: googleStartSchema,
      async act(context) {
        await freshViewerOf(services, context);
        return start(context, "/api/auth/link-social");
      },
    }),
    getRoute({
      path: SECURITY_PATHS.googleCallback,
      summary: "Where Google sends the browser back",
      rateLimit: { requests: 40, minutes: 10 },
      act: async (context) => context.redirect(`${LANDING}?google=${await finish(context)}`),
    }),
    postRoute({
      path: SECURITY_PATHS.unlinkGoogle,
      summary: "Stop signing in with Google. Needs a fresh sign-in",
      body: z.object({}),
      answer: doneSchema,
      async act(context) {
        const { id } = await freshViewerOf(services, context);
        if (!(await readProviders(db, id)).hasPassword) throw refusal("only-way-in");
        await db
          .delete(credentials)
          .where(and(eq(credentials.userId, id), eq(credentials.providerId, "google")));
        return DONE;
      },
    }),
  ];
}
