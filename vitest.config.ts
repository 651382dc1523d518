import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { foodTable } from "./scripts/food-table/plugin.ts";
import { TEST_FLAGS } from "./tests/support/node-flags.ts";

const testFiles = ["src", "tests"].flatMap((folder) =>
  readdirSync(join(import.meta.dirname, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => /\.test\.tsx?$/.test(name))
    .map((name) => join(folder, name)),
);

const mocksModules = (file: string) =>
  /\bvi\.(mock|doMock)\(/.test(readFileSync(join(import.meta.dirname, file), "utf8"));

/** A mocked module would outlast its test file, so such a file gets a process to itself. */
function projects(
  name: string,
  options: TestProjectInlineConfiguration["test"],
): TestProjectInlineConfiguration[] {
  const test = {
    ...options,
    execArgv: TEST_FLAGS,
    setupFiles: ["temporal-polyfill/global", "tests/support/fresh-modules.ts"],
  };
  const mocking = testFiles.filter(mocksModules);
  const others = testFiles.filter((file) => !mocking.includes(file));
  return [
    { plugins: [foodTable()], test: { ...test, name, isolate: false, exclude: mocking } },
    { plugins: [foodTable()], test: { ...test, name: `${name}-mocking`, exclude: others } },
  ];
}

export default defineConfig({
  test: {
    // The default leaves one core idle, which on two cores is half of them.
    maxWorkers: "100%",
    projects: [
      ...projects("unit", {
        include: ["src/{core,web}/**/*.test.{ts,tsx}", "tests/project/**/*.test.ts"],
        testTimeout: 60_000,
      }),
      ...projects("server", {
        include: ["src/{server,cli}/**/*.test.ts", "tests/{sync,frozen}/*.test.ts"],
        // These guard against a hang. Speed is for the benchmarks to judge.
        testTimeout: 120_000,
        hookTimeout: 120_000,
      }),
      // It restarts its PostgreSQL, so it runs only by itself.
      ...(process.env.TEST_CLUSTER
        ? projects("cluster", {
            include: ["tests/cluster/*.test.ts"],
            testTimeout: 180_000,
            hookTimeout: 120_000,
          })
        : []),
    ],
  },
});
