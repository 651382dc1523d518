import { defineConfig } from "@playwright/test";
import { chromiumLaunchOptions, findHeadlessShell } from "./scripts/chromium.js";

const launchOptions = chromiumLaunchOptions();

/** A test's pages live for seconds, which repays neither an emulated GPU nor optimised code. */
const SHORT_LIVED_PAGES = [
  "--disable-gpu",
  "--disable-software-rasterizer",
  "--js-flags=--no-maglev --no-turbofan",
];

/**
 * All the browser tests would take `npm test` past ten minutes. It runs these, where words, money
 * or access are at stake, and `.ci/run` the rest as well.
 */
const CORE =
  /\/(accounts|billing|box|calendar|editor|frozen|journal|reminders|security|session|shell|sync|todos|your-data)\.spec\.ts$/;

export default defineConfig({
  testDir: "tests/browser",
  projects: [
    { name: "core", testMatch: CORE },
    { name: "rest", testMatch: "*.spec.ts", testIgnore: CORE },
  ],
  forbidOnly: Boolean(process.env.CI),
  // A retry would hide a race, and races are what these tests look for.
  retries: 0,
  workers: 2,
  fullyParallel: true,
  // These guard against a hang. Speed is for the benchmarks to judge.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    browserName: "chromium",
    launchOptions: {
      ...launchOptions,
      executablePath: findHeadlessShell() ?? launchOptions.executablePath,
      args: [...(launchOptions.args ?? []), ...SHORT_LIVED_PAGES],
    },
    screenshot: "only-on-failure",
  },
});
