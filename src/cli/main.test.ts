import { expect, test } from "vitest";
import { dagbok } from "#tests/support/command.ts";
import manifest from "../../package.json" with { type: "json" };

test("--version prints the package's version", async () => {
  expect(await dagbok(["--version"])).toMatchObject({ code: 0, stdout: `${manifest.version}\n` });
});

test("--help lists every command", async () => {
  const { code, stdout } = await dagbok(["--help"]);
  expect(code).toBe(0);
  for (const command of ["serve", "admin", "backup", "restore", "doctor", "inspect"]) {
    expect(stdout).toContain(`\n  ${command} `);
  }
});

test("a mistyped command fails with a suggestion", async () => {
  const { code, stderr } = await dagbok(["bakup"]);
  expect(code).toBe(1);
  expect(stderr).toContain("Did you mean backup?");
});

test("a wrong setting is named, without a stack", async () => {
  expect(await dagbok(["serve"], { PORT: "eighty" })).toEqual({
    code: 1,
    stdout: "",
    stderr: "The configuration is not valid.\nPORT: must be a whole number\n",
  });
});
