import { afterAll, describe, expect, test } from "vitest";
import {
  backupCodesSchema,
  FRESH_MS,
  SECURITY_PATHS as PATHS,
  twoFactorStartSchema,
} from "#core/accounts/security.ts";
import { AuthenticatorApp } from "#tests/support/authenticator-app.ts";
import { bodyOf, type Client } from "#tests/support/client.ts";
import { type Member, PASSWORD, signIn, signUp } from "#tests/support/member.ts";
import { Passkey } from "#tests/support/passkey.ts";
import {
  browserOf,
  givePassword,
  refusedWith,
  securityOf,
  standingOf,
  turnOnTwoFactor,
} from "#tests/support/security.ts";
import { LOCAL_MODE, serverForTest, startTestServer } from "#tests/support/server.ts";
import { grantAdmin } from "./change-role.ts";

const server = await startTestServer();
afterAll(server.stop);

async function atCodeStep(member: Member): Promise<Client> {
  const browser = browserOf(member);
  expect(await givePassword(browser, member.email)).toMatchObject(
    refusedWith("two-factor-required"),
  );
  return browser;
}

describe("two-factor", () => {
  test("it is on only once a first code has been given", async () => {
    const member = await signUp(server);
    expect(await member.post(PATHS.startTwoFactor, { password: "not the password" })).toMatchObject(
      refusedWith("invalid-password"),
    );
    const started = bodyOf(await member.post(PATHS.startTwoFactor, { password: PASSWORD }));
    const app = new AuthenticatorApp(twoFactorStartSchema.parse(started).totpURI);
    expect(await member.post(PATHS.finishTwoFactor, { code: app.wrongCode() })).toMatchObject({
      status: 400,
      body: { code: "invalid-code" },
    });
    const { devices } = await securityOf(member);
    await signIn(server, member.email);

    bodyOf(await member.post(PATHS.finishTwoFactor, { code: app.peek() }));
    const after = await securityOf(member);
    expect(after.twoFactor).toEqual({ backupCodesLeft: 10 });
    expect(after.devices).toMatchObject([
      { id: devices[0]?.id, isThisOne: true },
      { isThisOne: false },
    ]);
  });

  test("the password alone opens nothing, and a code opens once", async () => {
    const member = await signUp(server);
    const { app } = await turnOnTwoFactor(member);
    const browser = await atCodeStep(member);
    expect(await browser.viewer()).toBeNull();
    expect((await securityOf(member)).devices).toHaveLength(1);
    expect(await browser.post(PATHS.signInWithCode, { code: app.wrongCode() })).toMatchObject(
      refusedWith("invalid-code"),
    );

    const code = app.unusedCode();
    bodyOf(
      await browser.post(PATHS.signInWithCode, { code: `${code.slice(0, 3)} ${code.slice(3)}` }),
    );
    expect(await browser.viewer()).toMatchObject({ id: member.id });

    const onlooker = await atCodeStep(member);
    expect(await onlooker.post(PATHS.signInWithCode, { code })).toMatchObject(
      refusedWith("two-factor-code-used"),
    );
    expect(await onlooker.viewer()).toBeNull();
    expect((await securityOf(member)).devices).toHaveLength(2);
  });

  test("a code without the password opens nothing, even beside a session", async () => {
    const member = await signUp(server);
    const { app } = await turnOnTwoFactor(member);
    for (const browser of [browserOf(member), member]) {
      expect(await browser.post(PATHS.signInWithCode, { code: app.peek() })).toMatchObject(
        refusedWith("invalid-two-factor-cookie"),
      );
    }
  });

  test("ten wrong codes close the account to codes for a while, from any address", async () => {
    const member = await signUp(server);
    const { app } = await turnOnTwoFactor(member);
    for (const _round of [1, 2]) {
      const browser = await atCodeStep(member);
      for (const _try of [1, 2, 3, 4, 5])
        await browser.post(PATHS.signInWithCode, { code: app.wrongCode() });
    }
    const browser = await atCodeStep(member);
    expect(await browser.post(PATHS.signInWithCode, { code: app.unusedCode() })).toMatchObject({
      status: 429,
      body: { code: "account-temporarily-locked" },
    });
  });

  test("a backup code works once, however it is typed, and not after new ones are made", async () => {
    const member = await signUp(server);
    const [first = "", second = ""] = (await turnOnTwoFactor(member)).backupCodes;
    const give = async (code?: string) =>
      (await atCodeStep(member)).post(PATHS.signInWithBackupCode, { code });

    expect((await give(` ${first.toUpperCase().replace("-", " ")}`)).status).toBe(200);
    expect(await give(first)).toMatchObject(refusedWith("invalid-backup-code"));
    expect((await securityOf(member)).twoFactor).toEqual({ backupCodesLeft: 9 });

    const made = bodyOf(await member.post(PATHS.newBackupCodes, { password: PASSWORD }));
    expect(await give(second)).toMatchObject(refusedWith("invalid-backup-code"));
    expect((await give(backupCodesSchema.parse(made).backupCodes[0])).status).toBe(200);
  });

  test("once it is off, the password is enough again", async () => {
    const member = await signUp(server);
    await turnOnTwoFactor(member);
    bodyOf(await member.post(PATHS.stopTwoFactor));
    expect((await securityOf(await signIn(server, member.email))).twoFactor).toBeNull();
  });
});

describe("passkeys", () => {
  test("one signs in without a password or a code, until it is removed", async () => {
    const [member, other, key] = [await signUp(server), await signUp(server), new Passkey()];
    await turnOnTwoFactor(member);
    bodyOf(await key.register(member));
    const [{ id } = { id: "" }] = (await securityOf(member)).passkeys;
    bodyOf(await other.post(PATHS.removePasskey, { id }));

    const browser = browserOf(member);
    expect(bodyOf(await key.signIn(browser))).toEqual({ done: true });
    expect(await browser.viewer()).toMatchObject({ id: member.id });

    bodyOf(await member.post(PATHS.removePasskey, { id }));
    expect(await key.signIn(browserOf(member))).toMatchObject(refusedWith("passkey-not-found"));
  });

  test("one that was used on another site, or without its PIN, is refused", async () => {
    const [member, key] = [await signUp(server), new Passkey()];
    bodyOf(await key.register(member));
    const browser = browserOf(member);
    const refused = refusedWith("authentication-failed");
    expect(await key.signIn(browser, "https://dagbok.example.net")).toMatchObject(refused);
    key.verifiesUser = false;
    expect(await key.signIn(browser)).toMatchObject(refused);
    expect(await browser.viewer()).toBeNull();
  });
});

describe("a fresh sign-in", () => {
  test.each([
    [PATHS.changeEmail, { email: "new@example.com" }],
    [PATHS.changePassword, { currentPassword: PASSWORD, password: PASSWORD }],
    [PATHS.deleteAccount, { eraseEverything: true }],
    [PATHS.startTwoFactor, { password: PASSWORD }],
    [PATHS.finishTwoFactor, { code: "123456" }],
    [PATHS.stopTwoFactor, {}],
    [PATHS.newBackupCodes, { password: PASSWORD }],
    [PATHS.newPasskeyOptions, {}],
    [PATHS.addPasskey, { response: { id: "a", response: { clientDataJSON: "e30" } } }],
    [PATHS.removePasskey, { id: "a" }],
    [PATHS.linkGoogle, {}],
    [PATHS.unlinkGoogle, {}],
  ])("is needed for %s", async (path, body) => {
    const member = await signUp(server);
    server.clock.advance(FRESH_MS + 1);
    expect(await member.post(path, body)).toMatchObject({
      status: 403,
      body: { code: "sign-in-again" },
    });
  });

  test("keeps the session until both factors are given, and then the device with a new token", async () => {
    const member = await signUp(server);
    const { app } = await turnOnTwoFactor(member);
    const thief = browserOf(member);
    for (const [name, value] of member.cookies) thief.cookies.set(name, value);
    const { devices } = await securityOf(member);
    server.clock.advance(FRESH_MS + 1);

    await givePassword(member, member.email);
    expect(await member.post(PATHS.stopTwoFactor)).toMatchObject(refusedWith("sign-in-again"));
    bodyOf(await member.post(PATHS.signInWithCode, { code: app.unusedCode() }));
    bodyOf(await member.post(PATHS.stopTwoFactor));
    expect((await securityOf(member)).devices).toMatchObject([{ id: devices[0]?.id }]);
    expect(await thief.viewer()).toBeNull();
  });
});

describe("an admin", () => {
  let codes = 0;
  function makeCode(client: Client) {
    codes += 1;
    return client.post("/api/v1/admin/codes", { code: `FREE${codes}`, type: "free" });
  }
  async function newAdmin(at = server) {
    const admin = await signUp(at);
    await grantAdmin(at.services.db, admin.id);
    return admin;
  }
  const closed = { status: 403, body: { code: "second-factor-needed" } };

  test("reaches the admin routes only from a session that has given a code", async () => {
    const admin = await newAdmin();
    const earlier = await signIn(server, admin.email);
    expect(await makeCode(admin)).toMatchObject(closed);
    expect((await standingOf(admin)).proof?.needsSecondFactor).toBe(true);

    await turnOnTwoFactor(admin);
    expect((await makeCode(admin)).status).toBe(200);
    expect(await makeCode(earlier)).toMatchObject(closed);
    bodyOf(await admin.post(PATHS.stopTwoFactor));
    expect(await makeCode(admin)).toMatchObject(closed);
  });

  test("with a passkey cannot be got past by adding another factor with the password", async () => {
    const [admin, key] = [await newAdmin(), new Passkey()];
    bodyOf(await key.register(admin));
    const browser = await signIn(server, admin.email);
    expect(await makeCode(browser)).toMatchObject(closed);
    expect(await browser.post(PATHS.startTwoFactor, { password: PASSWORD })).toMatchObject(closed);
    expect(await browser.post(PATHS.newPasskeyOptions)).toMatchObject(closed);

    bodyOf(await key.signIn(browser));
    expect((await makeCode(browser)).status).toBe(200);
  });

  test.each([
    ["in local mode", LOCAL_MODE, 200],
    ["in local mode, if it is asked for", { ...LOCAL_MODE, ADMIN_REQUIRE_2FA: "true" }, 403],
    ["where it is turned off", { ADMIN_REQUIRE_2FA: "false" }, 200],
  ])("with only a password, %s", async (_where, environment, status) => {
    const other = await serverForTest({ environment, database: server.services.database });
    expect((await makeCode(await newAdmin(other))).status).toBe(status);
  });
});

describe("signed-in devices", () => {
  const FIREFOX = "Mozilla/5.0 (Windows NT 10.0; rv:140.0) Gecko/20100101 Firefox/140.0";

  test("a member sees each, signs one out, and that one is told why", async () => {
    const [member, stranger] = [await signUp(server), await signUp(server)];
    const laptop = browserOf(member);
    const form = { email: member.email, password: PASSWORD };
    bodyOf(await laptop.post("/api/auth/sign-in/email", form, { "User-Agent": FIREFOX }));
    const { devices } = await securityOf(member);
    expect(devices).toMatchObject([
      { isThisOne: true },
      { isThisOne: false, browser: "Firefox", system: "Windows" },
    ]);
    const events = await laptop.fetch("/api/v1/sync/events");

    bodyOf(await stranger.post(PATHS.revokeDevices, { id: devices[1]?.id }));
    expect(await laptop.viewer()).not.toBeNull();
    bodyOf(await member.post(PATHS.revokeDevices, { id: devices[1]?.id }));
    expect(await standingOf(laptop)).toMatchObject({ viewer: null, ended: "revoked" });
    expect(await events.text()).toContain("data: signed-out");
    expect(await member.viewer()).not.toBeNull();
  });

  test("all the others go at once, and one that signed out by itself is told nothing", async () => {
    const member = await signUp(server);
    const [first, second, left] = [
      await signIn(server, member.email),
      await signIn(server, member.email),
      await signIn(server, member.email),
    ];
    bodyOf(await left.post("/api/auth/sign-out"));
    bodyOf(await member.post(PATHS.revokeDevices));
    const standings = await Promise.all([first, second, left].map(standingOf));
    expect(standings.map(({ ended }) => ended)).toEqual(["revoked", "revoked", undefined]);
    expect((await securityOf(member)).devices).toHaveLength(1);
  });
});
