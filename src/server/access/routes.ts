import { ACCOUNT_HEADER, instanceSchema, viewerResponseSchema } from "#core/accounts/viewer.ts";
import type { Auth } from "#server/accounts/auth.ts";
import { wasRevoked } from "#server/accounts/devices.ts";
import { wasErased } from "#server/accounts/erase-account.ts";
import { offersGoogle } from "#server/accounts/google.ts";
import { sessionCookieOf } from "#server/accounts/session-cookie.ts";
import { countActive } from "#server/analytics/count-active.ts";
import { welcomeTrialDays } from "#server/billing/redeem-code.ts";
import { type AppContext, getRoute, type Route } from "#server/platform/http/route.ts";
import { mailMode } from "#server/platform/mail.ts";
import type { Services } from "#server/platform/services.ts";
import { findViewer } from "./authenticate.ts";

export function accessRoutes(services: Services, auth: Auth): Route[] {
  const { config, db, now } = services;

  /** A session that has only run out has no such reason, and its device keeps its copy. */
  async function whyEnded({ req }: AppContext) {
    const accountId = req.header(ACCOUNT_HEADER);
    if (accountId && (await wasErased(db, accountId))) return "deleted" as const;
    const token = (await sessionCookieOf(auth)).tokenIn(req.header("Cookie"));
    return token && (await wasRevoked(db, token)) ? ("revoked" as const) : undefined;
  }

  return [
    getRoute({
      path: "/api/v1/viewer",
      summary: "Who is signed in, and what they may open",
      answer: viewerResponseSchema,
      async act(context) {
        const viewer = await findViewer(services, auth, context);
        if (viewer) await countActive(services, viewer.id);
        return viewer
          ? { viewer, proof: context.get("proof"), serverTime: now() }
          : { viewer: null, ended: await whyEnded(context), serverTime: now() };
      },
    }),
    getRoute({
      path: "/api/v1/instance",
      summary: "Who runs this install, and what it offers",
      answer: instanceSchema,
      act: async () => ({
        operatorName: config.OPERATOR_NAME ?? null,
        contactEmail: config.CONTACT_EMAIL ?? null,
        mail: mailMode(config),
        welcomeTrialDays: await welcomeTrialDays(db, now()),
        searchesMealDb: config.MEALDB_KEY !== undefined,
        offersGoogle: offersGoogle(config),
      }),
    }),
  ];
}
