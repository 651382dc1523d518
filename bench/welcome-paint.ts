import { chromium } from "@playwright/test";
import { chromiumLaunchOptions } from "../scripts/chromium.js";
import { medianOf } from "./figures.ts";

function largestPaint(): Promise<number> {
  return new Promise((resolve) =>
    new PerformanceObserver((list) => resolve(list.getEntries().at(-1)?.startTime ?? 0)).observe({
      type: "largest-contentful-paint",
      buffered: true,
    }),
  );
}

/** The static page is the same one, whose app never arrives. */
export async function welcomePaint(origin: string) {
  const browser = await chromium.launch(chromiumLaunchOptions());
  const paint = (blocked: string[]) =>
    medianOf(7, async () => {
      const page = await browser.newPage({ serviceWorkers: "block" });
      const session = await page.context().newCDPSession(page);
      await session.send("Network.enable");
      await session.send("Network.setBlockedURLs", { urls: blocked });
      await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await page.goto(`${origin}/welcome`);
      await page.waitForTimeout(2000);
      return page.evaluate(largestPaint).finally(() => page.close());
    });
  try {
    return { plain: await paint(["*/assets/*.js"]), app: await paint([]) };
  } finally {
    await browser.close();
  }
}
