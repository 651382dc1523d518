import { getAuthenticatorName } from "@better-auth/passkey";
import { and, eq } from "drizzle-orm";
import * as z from "zod/mini";
import { MAX_PASSKEYS, SECURITY_PATHS } from "#core/accounts/security.ts";
import { DONE, doneSchema } from "#server/platform/done.ts";
import { namesOfBrowser } from "#server/platform/http/browser-names.ts";
import { postRoute, type Route } from "#server/platform/http/route.ts";
import type { Services } from "#server/platform/services.ts";
import type { Auth } from "./auth.ts";
import { askAuth } from "./auth-gateway.ts";
import { freshViewerOf } from "./fresh-sign-in.ts";
import { refusal } from "./refusals.ts";
import { noteFactorRemoved } from "./second-factors.ts";
import { takeSignInStep } from "./sign-in.ts";
import { passkeys, rowIdSchema, sessions } from "./tables.ts";
import { tellMember } from "./tell-member.ts";

const rateLimit = { requests: 20, minutes: 10 };
const base64url = z.string().check(z.regex(/^[\w-]+$/));

/** WebAuthn's own JSON forms, of which this names only what is stored or looked up unchecked. */
const optionsSchema = z.looseObject({ challenge: z.string() });
const credentialSchema = z.object({
  response: z.looseObject({
    id: base64url,
    response: z.looseObject({
      clientDataJSON: z.base64url(),
      transports: z.optional(z.array(base64url)),
    }),
  }),
});
const addedSchema = z.object({ id: z.string(), aaguid: z.optional(z.string()) });

export function passkeyRoutes(services: Services, auth: Auth): Route[] {
  const { db } = services;
  return [
    postRoute({
      path: SECURITY_PATHS.newPasskeyOptions,
      summary: "Get WebAuthn's options for making a passkey. Needs a fresh sign-in",
      rateLimit,
      body: z.object({}),
      answer: optionsSchema,
      async act(context) {
        const { id } = await freshViewerOf(services, context);
        const count = await db.$count(passkeys, eq(passkeys.userId, id));
        if (count >= MAX_PASSKEYS) throw refusal("too-many-passkeys");
        return optionsSchema.parse(await askAuth(auth, context, {}));
      },
    }),
    postRoute({
      path: SECURITY_PATHS.addPasskey,
      summary: "Store the passkey that was made. Needs a fresh sign-in",
      rateLimit,
      body: credentialSchema,
      answer: doneSchema,
      async act(context, body) {
        const viewer = await freshViewerOf(services, context);
        const added = addedSchema.parse(await askAuth(auth, context, { body }));
        const { browser, system } = namesOfBrowser(context.req.header("User-Agent"));
        const name =
          getAuthenticatorName(added.aaguid) ?? [browser, system].filter(Boolean).join(", ");
        await db.update(passkeys).set({ name }).where(eq(passkeys.id, added.id));
        await db
          .update(sessions)
          .set({ hasSecondFactor: true })
          .where(eq(sessions.id, context.get("sessionId")));
        await tellMember(services, viewer, "passkey");
        return DONE;
      },
    }),
    postRoute({
      path: SECURITY_PATHS.removePasskey,
      summary: "Remove a passkey. Needs a fresh sign-in",
      body: z.object({ id: rowIdSchema }),
      answer: doneSchema,
      async act(context, { id }) {
        const userId = (await freshViewerOf(services, context)).id;
        await db.delete(passkeys).where(and(eq(passkeys.userId, userId), eq(passkeys.id, id)));
        await noteFactorRemoved(db, userId);
        return DONE;
      },
    }),
    postRoute({
      path: SECURITY_PATHS.passkeyOptions,
      summary: "Get WebAuthn's options for signing in with a passkey",
      rateLimit,
      body: z.object({}),
      answer: optionsSchema,
      act: async (context) => optionsSchema.parse(await askAuth(auth, context, {})),
    }),
    postRoute({
      path: SECURITY_PATHS.signInWithPasskey,
      summary: "Sign in with a passkey",
      rateLimit,
      body: credentialSchema,
      answer: doneSchema,
      async act(context, body) {
        await takeSignInStep(services, auth, context, { body, isSecondFactor: true });
        return DONE;
      },
    }),
  ];
}
