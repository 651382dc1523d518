import { readdir } from "node:fs/promises";
import { expect, test } from "vitest";
import { dagbok, folderForTest, installForTest, whileServing } from "#tests/support/command.ts";
import { signIn, signUp } from "#tests/support/member.ts";
import { Passkey } from "#tests/support/passkey.ts";
import { securityOf, turnOnTwoFactor } from "#tests/support/security.ts";

const [FIRST, SECOND] = ["first@example.com", "second@example.com"];

test("an operator hands the admin role from one account to another, and lets one back in", async () => {
  const install = await installForTest();
  await whileServing(install, async (server) => {
    await signUp(server, { email: FIRST });
    const second = await signUp(server, { email: SECOND });
    await turnOnTwoFactor(second);
    expect((await new Passkey().register(second)).status).toBe(200);
  });

  expect(await dagbok(["admin", "grant", "nobody@example.com"], install)).toMatchObject({
    code: 1,
    stderr: "No account has the address nobody@example.com.\n",
  });
  expect(await dagbok(["admin", "grant", "First@Example.com"], install)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^first@example.com is an admin.\nThe address is not verified/),
  });
  expect(await dagbok(["admin", "revoke", FIRST], install)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("is the last admin"),
  });
  await dagbok(["admin", "grant", SECOND], install);
  expect(await dagbok(["admin", "revoke", FIRST], install)).toMatchObject({
    code: 0,
    stdout: `${FIRST} is no longer an admin.\n`,
  });
  expect(await dagbok(["admin", "reset-2fa", SECOND], install)).toMatchObject({ code: 0 });

  await whileServing(install, async (server) => {
    expect(await (await signIn(server, FIRST)).viewer()).toMatchObject({ admin: false });
    const second = await signIn(server, SECOND);
    expect(await second.viewer()).toMatchObject({ admin: true });
    expect(await securityOf(second)).toMatchObject({ twoFactor: null, passkeys: [] });
  });
});

test("a mistyped data folder is refused and left empty", async () => {
  const DATA_DIR = await folderForTest();
  const { code, stderr } = await dagbok(["admin", "grant", FIRST], { DATA_DIR });
  expect(code).toBe(1);
  expect(stderr).toContain(`There is no database in ${DATA_DIR}`);
  expect(await readdir(DATA_DIR)).toEqual([]);
});
