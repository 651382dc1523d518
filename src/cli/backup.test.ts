import { readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { verifyBackup } from "#server/backup/read-backup.ts";
import { dagbok, folderForTest, installForTest, whileServing } from "#tests/support/command.ts";
import { signIn, signUp, signUpWithTrial } from "#tests/support/member.ts";
import { changeOf, idOf, typed } from "#tests/support/records.ts";
import { pullAll, push } from "#tests/support/sync.ts";

const WORDS = "Helgi í Þórsmörk 🌋";

test("an operator moves an install from PGlite to the engine under test", async () => {
  const old = { DATA_DIR: await folderForTest() };
  const file = join(await folderForTest(), "dagbok.jsonl.gz");
  const { email } = await whileServing(old, async (server) => {
    const member = await signUpWithTrial(server);
    await push(member, [changeOf({ texts: { content: typed(WORDS) } })]);
    expect(await dagbok(["backup", file], old)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^A running Dagbók is using the database .* Stop it first/),
    });
    return member;
  });

  expect(await dagbok(["backup", file], old)).toMatchObject({
    code: 0,
    stdout: `Wrote ${file} and read it back. Accounts: 1.\n`,
  });
  expect((await stat(file)).mode & 0o077).toBe(0);

  const install = await installForTest();
  expect(await dagbok(["restore", file], install)).toMatchObject({ code: 0, stderr: "" });
  await whileServing(install, async (server) => {
    const records = await pullAll(await signIn(server, email));
    expect(records.get(idOf(1))?.texts.content?.plain).toBe(WORDS);
  });
});

test("restoring over accounts needs --replace, and first saves them", async () => {
  const install = await installForTest();
  const file = join(await folderForTest(), "dagbok.jsonl.gz");
  await whileServing(install, signUp);
  await dagbok(["backup", file], install);
  const newcomer = await whileServing(install, signUp);

  expect(await dagbok(["restore", file], install)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/already has accounts \(2\)\. Add --replace/),
  });

  const { code, stdout } = await dagbok(["restore", file, "--replace"], install);
  expect(code).toBe(0);
  const [, saved = ""] = /^Saved the present data in (.+)$/m.exec(stdout) ?? [];
  expect(await verifyBackup(saved)).toMatchObject({ accounts: 2 });
  await whileServing(install, (server) =>
    expect(signIn(server, newcomer.email)).rejects.toThrow("401"),
  );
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
