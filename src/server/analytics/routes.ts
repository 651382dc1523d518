import { toRoutePath } from "#core/access/routes.ts";
import {
  ANALYTICS_PATHS,
  browserFiguresSchema,
  errorReportSchema,
  NOBODY,
  pageViewSchema,
} from "#core/analytics/protocol.ts";
import { findViewer } from "#server/access/authenticate.ts";
import type { Auth } from "#server/accounts/auth.ts";
import { DONE, doneSchema } from "#server/platform/done.ts";
import { namesOfBrowser } from "#server/platform/http/browser-names.ts";
import { postRoute, type Route, viewerOf } from "#server/platform/http/route.ts";
import type { Services } from "#server/platform/services.ts";
import { countActive } from "./count-active.ts";
import { browserSamples, errorReports, pageViews } from "./tables.ts";

/** Whatever else a browser names is nobody's business. */
const pageOf = (path: string) => toRoutePath(path.replace(/[?#].*/s, "")) ?? "/not-found";

/** Consent is read from the account on each request, and never taken from the browser. */
export function analyticsRoutes(services: Services, auth: Auth): Route[] {
  const { db, now } = services;
  return [
    postRoute({
      path: ANALYTICS_PATHS.pageView,
      summary: "Count a view of a page",
      rateLimit: { requests: 300, minutes: 10 },
      body: pageViewSchema,
      answer: doneSchema,
      async act(context, { page, visitId }) {
        const viewer = await findViewer(services, auth, context);
        const { analytics, cookies } = viewer?.privacy ?? {};
        await db.insert(pageViews).values({
          at: new Date(now()),
          page: pageOf(page),
          userId: analytics ? viewer?.id : NOBODY,
          visitId: analytics && cookies ? visitId : null,
        });
        if (viewer) await countActive(services, viewer.id);
        return DONE;
      },
    }),
    postRoute({
      path: ANALYTICS_PATHS.error,
      summary: "Report the class and place of an error in the browser",
      rateLimit: { requests: 30, minutes: 10 },
      body: errorReportSchema,
      answer: doneSchema,
      async act(context, { page, name, frames }) {
        const viewer = await findViewer(services, auth, context);
        await db.insert(errorReports).values({
          at: new Date(now()),
          message: `${name} at ${frames[0] ?? pageOf(page)}`,
          frames: frames.join("\n"),
          page: pageOf(page),
          browser: namesOfBrowser(context.req.header("User-Agent")).browser,
          userId: viewer?.privacy?.analytics ? viewer.id : NOBODY,
        });
        return DONE;
      },
    }),
    postRoute({
      path: ANALYTICS_PATHS.browser,
      summary:
        "Report this browser's memory and network. Kept only with consent, and without a name",
      rateLimit: { requests: 20, minutes: 60 },
      body: browserFiguresSchema,
      answer: doneSchema,
      async act(context, figures) {
        if (viewerOf(context).privacy?.analytics) {
          await db.insert(browserSamples).values({ at: new Date(now()), ...figures });
        }
        return DONE;
      },
    }),
  ];
}
