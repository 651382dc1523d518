import { cp, mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { pgliteFolder } from "#server/platform/database/open-pglite.ts";
import { tablesWith } from "#tests/support/traces.ts";
import type { Site } from "./fixtures.ts";

/** The tables and files of the running site that hold, or are named by, one of these texts. */
export async function placesWith(site: Site, traces: string[]): Promise<string[]> {
  const copy = await mkdtemp(join(tmpdir(), "dagbok-copy-"));
  // Only one process may open the database. A copy of a paused one opens as it would after a crash.
  await site.whilePaused(() => cp(pgliteFolder(site.dataFolder), copy, { recursive: true }));
  const client = await PGlite.create(copy);
  const tables = await tablesWith((text, values) => client.query(text, values), traces);
  await client.close();
  await rm(copy, { recursive: true });

  const paths = await readdir(site.dataFolder, { recursive: true });
  return [...tables, ...paths.filter((path) => traces.some((trace) => path.includes(trace)))];
}
