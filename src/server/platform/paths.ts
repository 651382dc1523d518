import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** Resolved through the package's own name, which works from `src`, from `dist` and when installed. */
export const PACKAGE_FILE = createRequire(import.meta.url).resolve("dagbok/package.json");
export const MIGRATIONS_FOLDER = join(dirname(PACKAGE_FILE), "migrations");
export const WEB_FOLDER = join(dirname(PACKAGE_FILE), "dist", "web");
