import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { getCookie } from "hono/cookie";
import { LANGUAGE_COOKIE, TRIAL_DAYS_SLOT, welcomeFile } from "#core/access/front-page.ts";
import { toRoutePath } from "#core/access/routes.ts";
import { toLanguage } from "#core/settings/language.ts";
import { welcomeTrialDays } from "#server/billing/redeem-code.ts";
import { WEB_FOLDER } from "#server/platform/paths.ts";
import type { Services } from "#server/platform/services.ts";

const page = (name: string) => readFile(join(WEB_FOLDER, name), "utf8");

/** The built app: its files, the front page as finished HTML, and the shell for every other path. */
export function webPages({ db, now }: Services): Hono {
  const app = new Hono();

  app.use(async (context, next) => {
    await next();
    // Names under /assets hold a hash of their content.
    const isForever = context.res.ok && context.req.path.startsWith("/assets/");
    context.header("Cache-Control", isForever ? "public, max-age=31536000, immutable" : "no-cache");
  });

  app.get("/", (context) => context.redirect("/welcome"));
  app.get("/welcome", async (context) => {
    const days = await welcomeTrialDays(db, now());
    const html = await page(
      welcomeFile(toLanguage(getCookie(context, LANGUAGE_COOKIE)), days !== null),
    );
    return context.html(html.replaceAll(String(TRIAL_DAYS_SLOT), String(days)));
  });

  app.get("*", serveStatic({ root: WEB_FOLDER, precompressed: true }));
  app.get("/assets/*", (context) => context.notFound());
  app.get("*", async (context) =>
    context.html(await page("index.html"), toRoutePath(context.req.path) ? 200 : 404),
  );
  return app;
}
