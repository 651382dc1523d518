import { eq } from "drizzle-orm";
import * as z from "zod/mini";
import {
  emailSchema,
  namesOf,
  namesSchema,
  passwordChangeSchema,
} from "#core/accounts/credentials.ts";
import { SECURITY_PATHS, securitySchema } from "#core/accounts/security.ts";
import { privacySchema } from "#core/accounts/viewer.ts";
import { LANGUAGES } from "#core/settings/language.ts";
import { DONE, doneSchema } from "#server/platform/done.ts";
import {
  type AppContext,
  getRoute,
  postRoute,
  type Route,
  viewerOf,
} from "#server/platform/http/route.ts";
import type { Services } from "#server/platform/services.ts";
import type { Auth } from "./auth.ts";
import { askAuth } from "./auth-gateway.ts";
import { callerOf } from "./caller.ts";
import { askToChangeEmail, confirmEmail } from "./change-email.ts";
import { changePrivacy } from "./change-privacy.ts";
import { refuseCommonPassword } from "./common-passwords.ts";
import { revokeOtherDevices } from "./devices.ts";
import { eraseAccount } from "./erase-account.ts";
import { freshViewerOf } from "./fresh-sign-in.ts";
import { voidLinks } from "./links.ts";
import { readProviders, readSecurity } from "./read-security.ts";
import { refusal } from "./refusals.ts";
import { rowIdSchema, users } from "./tables.ts";
import { tellMember } from "./tell-member.ts";

/** What a member changes about their own account. None of it needs a subscription. */
export function accountSettingsRoutes(services: Services, auth: Auth): Route[] {
  const { db } = services;

  async function updateUser(context: AppContext, values: Partial<typeof users.$inferInsert>) {
    await db
      .update(users)
      .set(values)
      .where(eq(users.id, viewerOf(context).id));
    return DONE;
  }

  return [
    getRoute({
      path: SECURITY_PATHS.overview,
      summary: "The account's ways to sign in, and its signed-in devices",
      answer: securitySchema,
      act: (context) => readSecurity(services, auth, callerOf(context)),
    }),
    postRoute({
      path: "/api/v1/account/language",
      summary: "Remember the language for mail",
      body: z.object({ language: z.enum(LANGUAGES) }),
      answer: doneSchema,
      act: updateUser,
    }),
    postRoute({
      path: SECURITY_PATHS.profile,
      summary: "Change the names that are given",
      body: namesSchema,
      answer: doneSchema,
      act: (context, names) => updateUser(context, namesOf({ ...viewerOf(context), ...names })),
    }),
    postRoute({
      path: SECURITY_PATHS.privacy,
      summary: "Give or withdraw the consents that are named",
      body: z.partial(privacySchema),
      answer: doneSchema,
      act: (context, privacy) =>
        changePrivacy(services, viewerOf(context).id, privacy).then(() => DONE),
    }),
    postRoute({
      path: SECURITY_PATHS.changeEmail,
      summary: "Mail a link to a new address. Needs a fresh sign-in",
      rateLimit: { requests: 10, minutes: 15 },
      body: z.object({ email: emailSchema }),
      answer: doneSchema,
      async act(context, { email }) {
        await askToChangeEmail(services, await freshViewerOf(services, context), email);
        return DONE;
      },
    }),
    postRoute({
      path: SECURITY_PATHS.confirmEmail,
      summary: "Move to the new address with its link's token",
      rateLimit: { requests: 20, minutes: 15 },
      body: z.object({ token: rowIdSchema }),
      answer: doneSchema,
      async act(context, { token }) {
        await confirmEmail(services, viewerOf(context), token);
        return DONE;
      },
    }),
    postRoute({
      path: SECURITY_PATHS.changePassword,
      summary: "Change or set the password, and sign other devices out. Needs a fresh sign-in",
      rateLimit: { requests: 20, minutes: 15 },
      body: passwordChangeSchema,
      answer: doneSchema,
      async act(context, { currentPassword, password: newPassword }) {
        const viewer = await freshViewerOf(services, context);
        await refuseCommonPassword(newPassword, viewer.email);
        if (!(await readProviders(db, viewer.id)).hasPassword) {
          await auth.api.setPassword({ headers: context.req.raw.headers, body: { newPassword } });
        } else if (currentPassword) {
          const body = { currentPassword, newPassword };
          await askAuth(auth, context, { path: "/api/auth/change-password", body });
        } else throw refusal("invalid-password");

        await voidLinks(db, viewer.id);
        await revokeOtherDevices(db, callerOf(context));
        await tellMember(services, viewer, "password");
        return DONE;
      },
    }),
    postRoute({
      path: SECURITY_PATHS.revokeDevices,
      summary: "Sign out another device, or without an id all the others",
      body: z.object({ id: z.optional(rowIdSchema) }),
      answer: doneSchema,
      async act(context, { id }) {
        await revokeOtherDevices(db, callerOf(context), id);
        return DONE;
      },
    }),
    postRoute({
      path: SECURITY_PATHS.deleteAccount,
      summary: "Erase the account and all that it holds, for good. Needs a fresh sign-in",
      body: z.object({ eraseEverything: z.literal(true) }),
      answer: doneSchema,
      async act(context) {
        await eraseAccount(services, (await freshViewerOf(services, context)).id);
        return DONE;
      },
    }),
  ];
}
