import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { npm, ROOT } from "./run.js";

/** @typedef {{ version?: string, dev?: boolean, optional?: boolean, devOptional?: boolean }} Locked */

/**
 * @param {string} folder
 * @returns {string | undefined}
 */
function installedVersion(folder) {
  const file = join(ROOT, folder, "package.json");
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).version : undefined;
}

/**
 * Installs unless node_modules already matches the lock file.
 * @param {{ tools: boolean }} needs Whether the build and test tools count too.
 */
export function ensureInstalled({ tools }) {
  /** @type {{ packages: Record<string, Locked> }} */
  const { packages } = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8"));
  const isInstalled = Object.entries(packages)
    .filter(([folder, { optional }]) => folder !== "" && !optional)
    .filter(([, { dev, devOptional }]) => tools || !(dev || devOptional))
    .every(([folder, { version }]) => installedVersion(folder) === version);
  if (isInstalled) return;

  console.error("Installing packages…");
  npm("ci", "--include=dev", "--ignore-scripts", "--global=false", "--prefix", ".");
}
