import { readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readBackupState } from "#server/backup/history.ts";
import { verifyBackup } from "#server/backup/read-backup.ts";
import { readConfig } from "#server/platform/config.ts";
import { bodyOf } from "#tests/support/client.ts";
import {
  dagbok,
  folderForTest,
  installForTest,
  type Settings,
  whileServing,
} from "#tests/support/command.ts";
import { attach, documentOf, fetchContent, TEST_S3 } from "#tests/support/files.ts";
import { signIn, signUp, signUpWithTrial } from "#tests/support/member.ts";
import { changeOf, idOf, typed } from "#tests/support/records.ts";
import { pullAll, push } from "#tests/support/sync.ts";
import { withDatabase } from "./with-database.ts";

const WORDS = "Helgi í Þórsmörk 🌋";

test("an operator moves an install with its files from PGlite to the engine and store under test", async () => {
  const old = { DATA_DIR: await folderForTest() };
  const file = join(await folderForTest(), "dagbok.jsonl.gz");
  const attached = documentOf(100_000);
  const { email, id } = await whileServing(old, async (server) => {
    const member = await signUpWithTrial(server);
    await push(member, [changeOf({ texts: { content: typed(WORDS) } })]);
    expect(await dagbok(["backup", file], old)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^A running Dagbók is using the database .* Stop it first/),
    });
    return { email: member.email, id: (await attach(member, attached)).id };
  });

  expect(await dagbok(["backup", file], old)).toMatchObject({
    code: 0,
    stdout: `Wrote ${file} and read it back. Accounts: 1.\nAttached files: 1.\n`,
  });
  expect((await stat(file)).mode & 0o077).toBe(0);

  const install = { ...(await installForTest()), ...TEST_S3 };
  expect(await dagbok(["restore", file], install)).toMatchObject({ code: 0, stderr: "" });
  await whileServing(install, async (server) => {
    const member = await signIn(server, email);
    expect(Buffer.compare((await fetchContent(member, id)).bytes, attached)).toBe(0);
    const records = await pullAll(member);
    expect(records.get(idOf(1))?.texts.content?.plain).toBe(WORDS);
  });
});

test("restoring over accounts needs --replace, first saves them, and leaves deleted ones deleted", async () => {
  const install = await installForTest();
  const file = join(await folderForTest(), "dagbok.jsonl.gz");
  const [kept, left] = await whileServing(install, (server) =>
    Promise.all([signUp(server), signUp(server)]),
  );
  await dagbok(["backup", file], install);
  const log = join(await folderForTest(), "server.log");
  const newcomer = await whileServing(install, async (server) => {
    bodyOf(
      await (await signIn(server, left.email)).post("/api/v1/account/delete", {
        eraseEverything: true,
      }),
    );
    await writeFile(log, server.logLines.map((line) => `app-1 | ${line}`).join(""));
    return signUp(server);
  });

  expect(await dagbok(["restore", file], install)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/already has accounts \(2\)\. Add --replace/),
  });

  const { code, stdout } = await dagbok(["restore", file, "--replace"], install);
  expect(code).toBe(0);
  const [, saved = ""] = /^Saved the present data in (.+)$/m.exec(stdout) ?? [];
  expect(await verifyBackup(saved)).toMatchObject({ accounts: 2 });

  // After the loss of the database, only the log knows who has left.
  const fresh = await installForTest();
  expect((await dagbok(["restore", file, "--deletions", log], fresh)).stdout).toMatch(
    /Deletions found .*: 1/,
  );
  for (const restored of [install, fresh]) {
    await whileServing(restored, async (server) => {
      await signIn(server, kept.email);
      for (const { email } of [newcomer, left])
        await expect(signIn(server, email)).rejects.toThrow("401");
    });
  }
});

test("a backup never overwrites a file, and names a missing folder", async () => {
  const DATA_DIR = await folderForTest();
  const file = join(DATA_DIR, "last-week.jsonl.gz");
  await writeFile(file, "last week");

  expect(await dagbok(["backup", file], { DATA_DIR })).toMatchObject({
    code: 1,
    stderr: `${file} already exists. Choose another name.\n`,
  });
  expect(await readFile(file, "utf8")).toBe("last week");
  expect(await dagbok(["backup", join(DATA_DIR, "absent", "new.gz")], { DATA_DIR })).toMatchObject({
    code: 1,
    stderr: `Could not use ${join(DATA_DIR, "absent")}: no such file or directory.\n`,
  });
});

test("a backup that cannot begin counts as failed, and one that is restored as the last whole one", async () => {
  const [install, fresh] = [await installForTest(), await installForTest()];
  const file = join(await folderForTest(), "dagbok.jsonl.gz");
  const stateOf = (settings: Settings) => {
    const config = readConfig(settings);
    return withDatabase(config, ({ db }) => readBackupState(db, config, Date.now()));
  };
  await whileServing(install, signUp);

  expect((await dagbok(["backup", join(file, "unmounted.gz")], install)).code).toBe(1);
  expect((await stateOf(install)).hasFailed).toBe(true);
  await dagbok(["backup", file], install);
  expect((await stateOf(install)).hasFailed).toBe(false);
  expect((await dagbok(["backup", file], install)).code).toBe(1);
  expect((await stateOf(install)).hasFailed).toBe(true);

  await dagbok(["restore", file], fresh);
  expect(await stateOf(fresh)).toMatchObject({
    hasFailed: false,
    wholeAt: Date.parse((await verifyBackup(file)).createdAt),
  });
});

test("restoring a foreign or missing file says so, and makes no database", async () => {
  const DATA_DIR = await folderForTest();
  expect(await dagbok(["restore", "package.json"], { DATA_DIR })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^package.json is not a Dagbók backup/),
  });
  expect(await dagbok(["restore", "absent.gz"], { DATA_DIR })).toMatchObject({
    code: 1,
    stderr: "Could not use absent.gz: no such file or directory.\n",
  });
  expect(await readdir(DATA_DIR)).toEqual([]);
});
