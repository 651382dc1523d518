import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { succeeds, tool } from "./run.js";

const NAMES = ["chromium", "chromium-browser"];

/** Each starts a process for every new context: for the address bar, or in case one is needed. */
const UNUSED_RENDERERS = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
];

/** Chromium reads only the last `--disable-features`, so ours has to repeat Playwright's. */
const PLAYWRIGHT_DISABLES = [
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable",
  "LensOverlay",
  "MediaRouter",
  "PaintHolding",
  "SuppressFullscreenFromUnfocusedView",
  "ThirdPartyStoragePartitioning",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "OptimizationHints",
  "NetworkTimeServiceQuerying",
  "AimEnabled",
  "PreconnectToSearch",
];

/** Undefined leaves the choice to Playwright, which then uses its own download. */
export function findChromium() {
  const { CHROMIUM_PATH, PATH = "" } = process.env;
  if (CHROMIUM_PATH) {
    if (existsSync(CHROMIUM_PATH)) return CHROMIUM_PATH;
    throw new Error(`CHROMIUM_PATH names ${CHROMIUM_PATH}, which does not exist.`);
  }
  return PATH.split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find((file) => existsSync(file));
}

/** @returns {import("@playwright/test").LaunchOptions} */
export function chromiumLaunchOptions() {
  return {
    executablePath: findChromium(),
    // Left alone, Chromium calls its maker's servers at every start.
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      `--disable-features=${[...PLAYWRIGHT_DISABLES, ...UNUSED_RENDERERS].join()}`,
    ],
  };
}

export function ensureChromium() {
  if (findChromium()) return;

  console.error("Installing Chromium…");
  const cameFromApt =
    process.getuid?.() === 0 &&
    succeeds("apt-get", ["update"]) &&
    succeeds("env", ["DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "--yes", "chromium"]);
  if (!cameFromApt) tool("playwright", "install", "chromium");
}
