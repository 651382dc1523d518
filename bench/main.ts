import "temporal-polyfill/global";
import { chromium } from "@playwright/test";
import { chromiumLaunchOptions } from "../scripts/chromium.js";
import { buildSamples } from "../scripts/samples/build-samples.ts";
import { startSampleInstance } from "../scripts/samples/sample-instance.ts";
import { scriptUntilHome } from "./script-until-home.ts";

const BUDGET_KIB = 260;
const CASES = [
  { name: "English", language: "en", hasTemporal: true },
  { name: "Icelandic", language: "is", hasTemporal: true },
  { name: "Icelandic, in a browser without Temporal", language: "is", hasTemporal: false },
] as const;

const instance = await startSampleInstance(buildSamples());
try {
  const browser = await chromium.launch(chromiumLaunchOptions());
  console.log(`Chromium ${browser.version()}, a new device, a year of sample data\n`);
  console.log("| Script transferred until Home shows a filled day | KiB gzipped | Budget |");
  console.log("|---|---|---|");
  for (const { name, ...device } of CASES) {
    const kibibytes = (await scriptUntilHome(browser, instance, device)) / 1024;
    console.log(`| ${name} | ${kibibytes.toFixed(1)} | ${BUDGET_KIB} |`);
    if (kibibytes > BUDGET_KIB) process.exitCode = 1;
  }
  await browser.close();
} finally {
  await instance.stop();
}
