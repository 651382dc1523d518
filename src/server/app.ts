import { sql } from "drizzle-orm";
import { Hono } from "hono";
import { compress } from "hono/compress";
import { HTTPException } from "hono/http-exception";
import { routePath } from "hono/route";
import { ADMIN_API } from "#core/admin/endpoint.ts";
import { FILE_PATHS } from "#core/attachments/protocol.ts";
import { CALENDAR_PATHS } from "#core/calendar/feed-protocol.ts";
import { LINK_PATHS } from "#core/shopping/link-protocol.ts";
import { authenticate, isPublic } from "#server/access/authenticate.ts";
import { accessRoutes } from "#server/access/routes.ts";
import type { Auth } from "#server/accounts/auth.ts";
import { accountRoutes } from "#server/accounts/routes.ts";
import { onlyAdmins } from "#server/admin/guard.ts";
import { adminRoutes } from "#server/admin/routes.ts";
import type { Monitor } from "#server/analytics/monitor.ts";
import { analyticsRoutes } from "#server/analytics/routes.ts";
import type { QueueErasure } from "#server/attachments/erase-files.ts";
import { attachmentRoutes } from "#server/attachments/routes.ts";
import { sandbox } from "#server/attachments/serve-file.ts";
import { billingRoutes } from "#server/billing/routes.ts";
import type { Billing } from "#server/billing/start-billing.ts";
import { contentRoutes } from "#server/content/routes.ts";
import type { FeedPoller } from "#server/feeds/poller.ts";
import { feedRoutes } from "#server/feeds/routes.ts";
import { openMetrics } from "#server/operations/metrics.ts";
import { isLocalMode } from "#server/platform/config.ts";
import { localGuard } from "#server/platform/http/local-guard.ts";
import { describeApi } from "#server/platform/http/openapi.ts";
import { limitRate } from "#server/platform/http/rate-limit.ts";
import { limitBody } from "#server/platform/http/read-body.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { type AppEnvironment, getRoute, type Route } from "#server/platform/http/route.ts";
import { securityHeaders } from "#server/platform/http/security-headers.ts";
import { traceRequests } from "#server/platform/http/trace-requests.ts";
import type { Services } from "#server/platform/services.ts";
import { recipeRoutes } from "#server/recipes/routes.ts";
import type { PushClient } from "#server/reminders/push-client.ts";
import { reminderRoutes } from "#server/reminders/routes.ts";
import { shoppingRoutes } from "#server/shopping/routes.ts";
import type { ChangeNotices } from "#server/sync/change-notices.ts";
import { syncRoutes } from "#server/sync/routes.ts";
import { webPages } from "./web-pages.ts";

export type App = Hono<AppEnvironment>;

/** What runs beside the routes, and which they hand work to. */
interface Workers {
  notices: ChangeNotices;
  queueErasure: QueueErasure;
  feeds: FeedPoller;
  push: PushClient;
  billing: Billing | undefined;
  monitor: Monitor;
}

function routeTable(
  services: Services,
  auth: Auth,
  { notices, queueErasure, feeds, push, billing }: Workers,
): Route[] {
  const routes: Route[] = [
    ...accessRoutes(services, auth),
    ...accountRoutes(services, auth),
    ...adminRoutes({ ...services, auth, billing }),
    ...analyticsRoutes(services, auth),
    ...attachmentRoutes(services),
    ...billingRoutes(services, billing),
    ...contentRoutes(services),
    ...feedRoutes(services, feeds),
    ...recipeRoutes(services),
    ...reminderRoutes(services, push),
    ...shoppingRoutes(services, notices),
    ...syncRoutes(services, notices, queueErasure, feeds),
    getRoute({
      path: "/api/v1/openapi.json",
      summary: "This description",
      act: async () => describeApi(routes, isPublic),
    }),
  ];
  return routes;
}

export function createApp(services: Services, auth: Auth, workers: Workers): App {
  const { config, origin, db, log } = services;
  const routes = routeTable(services, auth, workers);
  const app: App = new Hono();

  app.onError(async (error, context) => {
    if (error instanceof Refusal) {
      const { code, message, field, status } = error;
      return context.json({ code, message, field }, status);
    }
    if (error instanceof HTTPException) return error.getResponse();
    log.error({ error, requestId: context.get("requestId") }, "A request failed");
    await workers.monitor.reportFailure(error, routePath(context));
    return context.json(
      { code: "server-error", message: "An error occurred. Please try again." },
      500,
    );
  });

  const metrics = openMetrics(services);
  app.use(
    "/api/*",
    traceRequests(log, routes, (request) => {
      workers.monitor.count(request);
      metrics?.count(request);
    }),
  );
  app.use(FILE_PATHS.content, sandbox);
  app.use(securityHeaders(origin, workers.billing?.settings.sources));
  if (isLocalMode(config)) app.use(localGuard(origin));

  app.get("/healthz", (context) =>
    db.execute(sql`select 1`).then(
      () => context.text("ok"),
      () => context.text("The database does not answer", 503),
    ),
  );

  if (metrics) app.get("/metrics", metrics.guard, metrics.serve);

  app.use("/api/v1/sync", compress());
  app.use(CALENDAR_PATHS.published, compress());
  app.use(LINK_PATHS.exchange, compress());
  app.use(`${ADMIN_API}/*`, compress());
  app.use("/api/*", (context, next) => {
    context.header("Cache-Control", "no-store");
    return next();
  });
  for (const { method, path, rateLimit } of routes) {
    if (rateLimit) app.on(method, path, limitRate(services, path, rateLimit));
  }
  app.use("/api/*", authenticate(services, auth));
  app.use(`${ADMIN_API}/*`, onlyAdmins);
  for (const route of routes)
    app.on(route.method, route.path, limitBody(route.maxBytes), route.handle);
  app.all("/api/*", () => {
    throw new Refusal(404, "not-found", "There is no such route.");
  });

  app.route("/", webPages(services));
  return app;
}
