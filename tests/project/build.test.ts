import { appendFile, cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { folderForTest, runNode } from "#tests/support/command.ts";
import { ROOT } from "../../scripts/run.js";

const STAND_IN_VITE = `#!/bin/sh
grep -q broken src/app.ts && exit 1
mkdir -p dist/cli dist/web
touch dist/web/index.html
cat src/* > dist/cli/main.js
`;

/** The real scripts around a tiny project. */
async function makeProject(): Promise<string> {
  const project = await folderForTest();
  await cp(join(ROOT, "scripts"), join(project, "scripts"), { recursive: true });
  for (const [name, content] of Object.entries({
    "package.json": '{ "type": "module" }',
    "package-lock.json": '{ "packages": {} }',
    "node_modules/.bin/vite": STAND_IN_VITE,
    "src/app.ts": "app",
    "src/part.ts": " part",
  })) {
    await mkdir(dirname(join(project, name)), { recursive: true });
    await writeFile(join(project, name), content, { mode: 0o755 });
  }
  return project;
}

test("the app is built again exactly when its sources have changed", async () => {
  const project = await makeProject();
  const start = () => runNode(["scripts/ensure.js", "packages", "build"], {}, project);
  const built = () => readFile(join(project, "dist/cli/main.js"), "utf8");

  await start();
  expect(await built()).toBe("app part");
  await writeFile(join(project, "src/app.test.ts"), "");
  expect(await start()).toEqual({ code: 0, stdout: "", stderr: "" });

  await rm(join(project, "src/part.ts"));
  await start();
  expect(await built()).toBe("app");

  await appendFile(join(project, "src/app.ts"), " broken");
  expect(await start()).toMatchObject({ code: 1 });
  expect(await start()).toMatchObject({ code: 1 });
});
