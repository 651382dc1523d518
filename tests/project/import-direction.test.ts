import { copyFile, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import * as z from "zod";
import { runNode } from "#tests/support/command.ts";
import { ROOT } from "../../scripts/run.js";

/** Each folder with all that it may import. Those named "new" are unknown to biome.json. */
const PLATFORM = ["core/new", "server/platform"];
const SERVER_FEATURES = [...PLATFORM, "server/sync", "server/new"];
const WEB_BASE = ["core/new", "web/store", "web/ui", "web/i18n", "web/new"];
const ALLOWED: Record<string, string[]> = {
  "core/new": ["core/new"],
  new: ["core/new"],
  "server/platform": PLATFORM,
  "server/sync": SERVER_FEATURES,
  "server/new": SERVER_FEATURES,
  server: [...SERVER_FEATURES, "server"],
  cli: [...SERVER_FEATURES, "server", "cli"],
  "web/store": WEB_BASE,
  "web/ui": WEB_BASE,
  "web/i18n": WEB_BASE,
  "web/new": WEB_BASE,
  "web/features/journal": WEB_BASE,
  "web/features/new": WEB_BASE,
  "web/app": [...WEB_BASE, "web/features/journal", "web/features/new", "web/app"],
};
const TARGETS = [...Object.keys(ALLOWED).filter((folder) => folder !== "new"), "tests/support"];

const importing = (source: string) => `export { value } from "${source}";\n`;
const probeName = (folder: string, target: string) =>
  `src/${folder}/to-${target.replaceAll("/", "-")}.ts`;

/** Ways around the aliases, and what core must not touch. */
const REFUSED: Record<string, string> = {
  "src/core/new/relative.ts": importing("../../server/value.ts"),
  "src/web/features/new/relative.ts": importing("../journal/value.ts"),
  "src/web/features/new/roundabout.ts": importing("./../journal/value.ts"),
  "src/web/ui/on-demand.ts": 'export const app = import("#web/app/value.ts");\n',
  "src/web/ui/type-only.ts": 'export type { Value } from "#server/value.ts";\n',
  "src/core/new/node.ts": importing("node:fs"),
  "src/core/new/node-promises.ts": importing("node:fs/promises"),
  "src/core/new/react.ts": importing("react"),
};

const CYCLES: Record<string, string> = {
  "src/core/new/first.ts": importing("./second.ts"),
  "src/core/new/second.ts": importing("./first.ts"),
  "src/server/new/circle.ts": importing("#server/sync/circle.ts"),
  "src/server/sync/circle.ts": importing("#server/new/circle.ts"),
};

const reportSchema = z.object({
  diagnostics: z.array(
    z.object({ category: z.string(), location: z.object({ path: z.string() }) }),
  ),
});

let project: string;
let diagnostics: z.infer<typeof reportSchema>["diagnostics"];

function filesBreaking(rule: string): string[] {
  const found = diagnostics.filter(({ category }) => category.endsWith(`/${rule}`));
  return found.map(({ location }) => location.path).sort();
}

beforeAll(async () => {
  project = await mkdtemp(join(tmpdir(), "dagbok-lint-"));
  for (const name of ["biome.json", "package.json", ".gitignore"]) {
    await copyFile(join(ROOT, name), join(project, name));
  }
  const files = { ...REFUSED, ...CYCLES };
  for (const folder of Object.keys(ALLOWED)) {
    for (const target of TARGETS)
      files[probeName(folder, target)] = importing(`#${target}/value.ts`);
  }
  for (const [name, source] of Object.entries(files)) {
    await mkdir(dirname(join(project, name)), { recursive: true });
    await writeFile(join(project, name), source);
  }

  const biome = join(ROOT, "node_modules", "@biomejs", "biome", "bin", "biome");
  const command = [biome, "lint", "--reporter=json", "--max-diagnostics=none"];
  const { stdout } = await runNode(command, {}, project);
  ({ diagnostics } = reportSchema.parse(JSON.parse(stdout)));
}, 60_000);

afterAll(() => rm(project, { recursive: true, force: true }));

test.each(Object.entries(ALLOWED))(
  "src/%s may import only what lies below it",
  (folder, allowed) => {
    const refused = filesBreaking("noRestrictedImports");
    const passed = TARGETS.filter((target) => !refused.includes(probeName(folder, target)));
    expect(passed.sort()).toEqual(allowed.toSorted());
  },
);

test.each(Object.keys(REFUSED))("%s is refused", (file) => {
  expect(filesBreaking("noRestrictedImports")).toContain(file);
});

test("cycles are refused, by relative path and by alias", () => {
  expect(filesBreaking("noImportCycles")).toEqual(Object.keys(CYCLES).sort());
});
