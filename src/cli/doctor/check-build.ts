import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { welcomeFile } from "#core/access/front-page.ts";
import { LANGUAGES } from "#core/settings/language.ts";
import { WEB_FOLDER } from "#server/platform/paths.ts";
import { type Finding, failed, ok } from "./finding.ts";

const PAGES = [
  "index.html",
  ...LANGUAGES.flatMap((language) => [welcomeFile(language, true), welcomeFile(language, false)]),
];

/** A page itself if it is missing, or else the missing files that it loads. */
async function missingFor(folder: string, page: string): Promise<string[]> {
  if (!existsSync(join(folder, page))) return [page];
  const html = await readFile(join(folder, page), "utf8");
  const assets = html.match(/(?<="\/)assets\/[^"]+/g) ?? [];
  return assets.filter((asset) => !existsSync(join(folder, asset)));
}

export async function checkBuild(folder = WEB_FOLDER): Promise<Finding[]> {
  const missing = new Set(
    (await Promise.all(PAGES.map((page) => missingFor(folder, page)))).flat(),
  );
  if (missing.size === 0) return [ok(`The web app is in ${folder}.`)];
  return [failed(`${folder} lacks ${[...missing].join(", ")}. Run "npm run build".`)];
}
