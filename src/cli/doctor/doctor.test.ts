import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { dagbok, folderForTest, installForTest, whileServing } from "#tests/support/command.ts";
import { startMailServer } from "#tests/support/mail-server.ts";
import { signUp } from "#tests/support/member.ts";
import { checkBuild } from "./check-build.ts";

test("a working install passes, with warnings for what a public one lacks", async () => {
  const install = await installForTest();
  await whileServing(install, signUp);
  const mail = await startMailServer();
  onTestFinished(mail.stop);

  const settings = { ...install, PUBLIC_URL: "https://dagbok.example", SMTP_URL: mail.url };
  const { code, stdout } = await dagbok(["doctor"], settings);

  expect(stdout).toMatch(/^ok +Database: .* Accounts: 1\.$/m);
  expect(stdout).toMatch(/^ok +Mail: /m);
  expect(stdout).toMatch(/^warning +Settings: TRUST_PROXY/m);
  expect(stdout).toMatch(/^warning +Database: Nobody is an admin/m);
  expect(stdout).toMatch(/^warning +Backups: /m);
  expect(stdout).toMatch(/^warning +Paddle: It is not set up/m);
  expect(mail.received).toEqual([]);
  // Of all the checks, only the build's depends on the checkout.
  const [build] = await checkBuild();
  expect(code).toBe(build?.level === "ok" ? 0 : 1);
});

test("each broken part is named, without its password", async () => {
  const mail = await startMailServer();
  await mail.stop();
  const closed = new URL(mail.url).host;
  const DATA_DIR = join(await folderForTest(), "a-file");
  await writeFile(DATA_DIR, "");

  const { code, stdout } = await dagbok(["doctor"], {
    DATA_DIR,
    DATABASE_URL: `postgres://dagbok:hunter2@${closed}/dagbok`,
    SMTP_URL: `smtp://dagbok:hunter2@${closed}`,
  });

  expect(code).toBe(1);
  expect(stdout).toMatch(/^failed +Data folder: .*not a directory/m);
  expect(stdout).toMatch(/^failed +Database: Could not connect/m);
  expect(stdout).toMatch(/^failed +Mail: .*ECONNREFUSED/m);
  expect(stdout).not.toContain("hunter2");
});

test("a damaged daily backup is found, and no database is made", async () => {
  const DATA_DIR = await folderForTest();
  await mkdir(join(DATA_DIR, "backups"));
  await writeFile(join(DATA_DIR, "backups", "daily-2026-03-05.jsonl.gz"), "");

  const { code, stdout } = await dagbok(["doctor"], { DATA_DIR });

  expect(code).toBe(1);
  expect(stdout).toMatch(/^failed +Backups: .*cut short/m);
  expect(await readdir(DATA_DIR)).toEqual(["backups"]);
});

test("a build that lacks a page, or a file that a page loads, fails", async () => {
  const folder = await folderForTest();
  for (const page of ["index", "welcome-en", "welcome-en-trial", "welcome-is"]) {
    await writeFile(join(folder, `${page}.html`), '<script src="/assets/app.js"></script>');
  }
  expect(await checkBuild(folder)).toEqual([
    {
      level: "failed",
      text: expect.stringContaining("lacks assets/app.js, welcome-is-trial.html."),
    },
  ]);
});
