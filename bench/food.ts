import { gzipSync } from "node:zlib";
import { type Browser, chromium, type Response } from "@playwright/test";
import { LANGUAGES, type Language } from "#core/settings/language.ts";
import { messages as english } from "#web/i18n/messages/en.ts";
import { messages as icelandic } from "#web/i18n/messages/is.ts";
import { chromiumLaunchOptions } from "../scripts/chromium.js";
import { buildSamples } from "../scripts/samples/build-samples.ts";
import { openSignedIn, type SampleSite } from "../scripts/samples/open-signed-in.ts";
import { startSampleInstance } from "../scripts/samples/sample-instance.ts";
import { printFigures } from "./figures.ts";
import { typeQueries } from "./keystrokes.ts";

const WORDS = { en: english, is: icelandic };
const NAMES = { en: "English", is: "Icelandic" };

/** Each is typed letter by letter, so each starts with a query of one letter. */
const QUERIES = {
  en: ["egg", "a", "chicken breast", "milk", "beef raw", "sweet potato", "quail", "xyzzy"],
  is: ["mjólk", "s", "þorskur", "kjuklingabringa", "rúgbrauð", "hafragrautur", "ýsa", "ö"],
};

/** One is in the table's rows, and one in the list of everyday foods. */
const TABLE_TEXTS = ["Egg, quail, whole", "Hafragrautur"];

/** Gzipped bytes of those answers that hold any of the table, whatever their files are called. */
async function tableBytes(responses: readonly Response[]): Promise<number> {
  const files = responses.filter((response) => !response.url().includes("/api/"));
  const bodies = await Promise.all(files.map((response) => response.body()));
  return bodies
    .filter((body) => TABLE_TEXTS.some((text) => body.includes(text)))
    .reduce((bytes, body) => bytes + gzipSync(body).length, 0);
}

async function measure(browser: Browser, site: SampleSite, language: Language) {
  const page = await openSignedIn(browser, site, language, {
    viewport: { width: 1360, height: 900 },
    serviceWorkers: "block",
  });
  const responses: Response[] = [];
  page.on("response", (response) => responses.push(response));
  await page.goto("/home");
  await page.locator("[data-entry]").first().waitFor();
  await page.getByRole("button", { name: WORDS[language].status.saved, exact: true }).waitFor();
  await page.locator("nav a[href='/food-diary']").first().click();
  await page.getByRole("combobox").waitFor();
  await page.waitForTimeout(2000);
  const early = await tableBytes(responses.splice(0));

  const start = performance.now();
  await page.getByRole("combobox").fill("quail");
  await page.waitForFunction(() => document.querySelector("[role=option]"));
  const loading = performance.now() - start;
  const onDemand = await tableBytes(responses);
  if (onDemand === 0) throw new Error("The table was not recognised when it did load");

  const times = await typeQueries(
    page.getByRole("combobox"),
    "[role=option]",
    NAMES[language],
    QUERIES[language],
  );
  await page.context().close();
  times.push({ name: `${NAMES[language]}, loading the table for a first search`, value: loading });
  return { early, onDemand, times };
}

export async function benchFood(): Promise<boolean> {
  const instance = await startSampleInstance(buildSamples());
  try {
    const browser = await chromium.launch(chromiumLaunchOptions());
    console.log(`\nChromium ${browser.version()}, a year of sample data`);
    const runs = [];
    for (const language of LANGUAGES) runs.push(await measure(browser, instance, language));
    await browser.close();

    const most = (bytes: number[]) => Math.max(...bytes) / 1024;
    const isQuick = printFigures(
      "Food search",
      "ms",
      runs.flatMap(({ times }) => times),
    );
    const isLight = printFigures("The food table", "KiB gzipped", [
      {
        name: "Loaded by Home and the diary",
        value: most(runs.map(({ early }) => early)),
        budget: 0,
      },
      { name: "Loaded by the first search", value: most(runs.map(({ onDemand }) => onDemand)) },
    ]);
    return isQuick && isLight;
  } finally {
    await instance.stop();
  }
}
