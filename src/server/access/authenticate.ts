import type { MiddlewareHandler } from "hono";
import { SECURITY_PATHS } from "#core/accounts/security.ts";
import { ACCOUNT_HEADER, type Viewer } from "#core/accounts/viewer.ts";
import { ANALYTICS_PATHS } from "#core/analytics/protocol.ts";
import { CONTENT_PATHS } from "#core/content/protocol.ts";
import type { Auth } from "#server/accounts/auth.ts";
import { findSession } from "#server/accounts/find-session.ts";
import { adminNeedsSecondFactor } from "#server/platform/config.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { AppContext, AppEnvironment } from "#server/platform/http/route.ts";
import type { Services } from "#server/platform/services.ts";
import { loadViewer } from "./load-viewer.ts";

/** Every other route under /api refuses a visitor. */
const PUBLIC_ROUTES = new Set([
  "GET /api/v1/billing/offer",
  "POST /api/v1/billing/webhook",
  "GET /api/v1/calendar/dagbok.ics",
  "GET /api/v1/instance",
  "GET /api/v1/openapi.json",
  "GET /api/v1/shopping/shared/events",
  "GET /api/v1/viewer",
  "POST /api/v1/shopping/shared",
  "POST /api/auth/sign-up/email",
  "POST /api/auth/sign-in/email",
  "POST /api/auth/request-password-reset",
  "POST /api/auth/reset-password",
  `POST ${SECURITY_PATHS.signInWithCode}`,
  `POST ${SECURITY_PATHS.signInWithBackupCode}`,
  `POST ${SECURITY_PATHS.passkeyOptions}`,
  `POST ${SECURITY_PATHS.signInWithPasskey}`,
  `POST ${SECURITY_PATHS.signInWithGoogle}`,
  `GET ${SECURITY_PATHS.googleCallback}`,
  `POST ${ANALYTICS_PATHS.pageView}`,
  `POST ${ANALYTICS_PATHS.error}`,
  `GET ${CONTENT_PATHS.texts}`,
]);

export function isPublic({ method, path }: { method: string; path: string }): boolean {
  // Some calendar apps try an address with HEAD first.
  return PUBLIC_ROUTES.has(`${method === "HEAD" ? "GET" : method} ${path}`);
}

export async function findViewer(
  services: Services,
  auth: Auth,
  context: AppContext,
): Promise<Viewer | undefined> {
  const session = await findSession(services.db, auth, context);
  if (!session) return undefined;
  const { id, userId, createdAt, hasSecondFactor } = session;
  const viewer = await loadViewer(services, userId);
  const isGuarded = viewer?.admin === true && adminNeedsSecondFactor(services.config);
  context.set("sessionId", id);
  context.set("proof", {
    signedInAt: createdAt.getTime(),
    needsSecondFactor: isGuarded && !hasSecondFactor,
  });
  return viewer;
}

export function authenticate(services: Services, auth: Auth): MiddlewareHandler<AppEnvironment> {
  return async (context, next) => {
    if (isPublic(context.req)) return next();

    const viewer = await findViewer(services, auth, context);
    if (!viewer) throw new Refusal(401, "signed-out", "Sign in first.");

    // An event stream cannot carry a header, so a GET may name its account in the query.
    const inQuery = context.req.method === "GET" ? context.req.query("account") : undefined;
    const named = context.req.header(ACCOUNT_HEADER) ?? inQuery;
    if (named === undefined) {
      throw new Refusal(
        400,
        "account-missing",
        `Name the account in the ${ACCOUNT_HEADER} header.`,
      );
    }
    if (named !== viewer.id) {
      throw new Refusal(409, "other-account", "Another account is signed in here.");
    }

    context.set("viewer", viewer);
    await next();
  };
}
