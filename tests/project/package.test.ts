import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SETTING_NAMES } from "#server/platform/config.ts";
import { ROOT } from "../../scripts/run.js";

const read = (name: string) => readFileSync(join(ROOT, name), "utf8");

test("the lock file names no registry, so that it installs from any", () => {
  expect(read("package-lock.json").match(/"resolved": .*/g)).toBeNull();
});

test.each(SETTING_NAMES)("the operator's guide describes %s", (name) => {
  expect(read("docs/operating.md")).toContain(`\n| \`${name}\` `);
});
