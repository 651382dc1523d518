import { gzipSync } from "node:zlib";
import type { Browser, Request } from "@playwright/test";
import type { Language } from "#core/settings/language.ts";
import { openSignedIn, type SampleSite } from "../scripts/samples/open-signed-in.ts";

/**
 * Gzipped bytes of every script that the page asks for until an entry shows on Home. The service
 * worker is blocked: it fetches the other screens in the background, and Home never waits for it.
 */
export async function scriptUntilHome(
  browser: Browser,
  site: SampleSite,
  { language, hasTemporal }: { language: Language; hasTemporal: boolean },
): Promise<number> {
  const page = await openSignedIn(browser, site, language, { serviceWorkers: "block" });
  if (!hasTemporal) await page.addInitScript(() => Reflect.deleteProperty(globalThis, "Temporal"));

  const scripts: Request[] = [];
  page.on("request", (request) => {
    if (request.resourceType() === "script") scripts.push(request);
  });
  await page.goto("/home");
  await page.locator("[data-entry]").first().waitFor();

  let bytes = 0;
  for (const request of [...scripts]) {
    const response = await request.response();
    if (!response?.ok()) throw new Error(`${request.url()} did not load`);
    bytes += gzipSync(await response.body()).length;
  }
  await page.context().close();
  return bytes;
}
