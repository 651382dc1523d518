import { chromium } from "@playwright/test";
import { chromiumLaunchOptions } from "../scripts/chromium.js";
import { openSignedIn } from "../scripts/samples/open-signed-in.ts";
import { startSampleInstance } from "../scripts/samples/sample-instance.ts";
import { printFigures } from "./figures.ts";
import { typeQueries } from "./keystrokes.ts";
import { tenYearAccount } from "./ten-year-account.ts";

const RESULTS = "dialog section li";
/** Some are read as a plan while they are typed, and some find nothing, which scans everything. */
const QUERIES = [
  "walk",
  "e",
  "dentist friday 14:30",
  "buy milk",
  "plokkfiskur",
  "þórsmörk",
  "slept well",
  "xyzzy",
];

export async function benchSearch(): Promise<boolean> {
  const records = tenYearAccount();
  const instance = await startSampleInstance(records);
  try {
    const browser = await chromium.launch(chromiumLaunchOptions());
    console.log(`\nChromium ${browser.version()}, ten years in ${records.length} records`);
    const page = await openSignedIn(browser, instance, "en", {
      viewport: { width: 1360, height: 900 },
      serviceWorkers: "block",
    });
    page.setDefaultTimeout(600_000);
    await page.goto("/home");
    await page.getByRole("button", { name: "Saved", exact: true }).waitFor();
    await page.waitForTimeout(3000);

    const began = performance.now();
    await page.keyboard.press("Control+k");
    const box = page.getByRole("dialog").getByRole("textbox");
    await box.fill("warm up");
    await box.fill("a");
    await page.locator(RESULTS).first().waitFor();
    const cold = {
      name: "From opening the box to its first result",
      value: performance.now() - began,
    };
    const figures = await typeQueries(box, RESULTS, "Once warm", QUERIES);
    await browser.close();
    return printFigures("Searching everything", "ms", [...figures, cold]);
  } finally {
    await instance.stop();
  }
}
