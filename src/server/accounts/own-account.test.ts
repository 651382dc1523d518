import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, describe, expect, test, vi } from "vitest";
import { googleStartSchema, SECURITY_PATHS as PATHS } from "#core/accounts/security.ts";
import { DAY_MS } from "#core/time/durations.ts";
import { bodyOf, Client } from "#tests/support/client.ts";
import { attach, documentOf } from "#tests/support/files.ts";
import { type GoogleUser, startGoogle } from "#tests/support/google.ts";
import { startMailServer } from "#tests/support/mail-server.ts";
import { fetchWithGoogleAt } from "#tests/support/map-google.js";
import {
  newEmail,
  PASSWORD,
  signIn,
  signUp,
  signUpAdmin,
  signUpWithTrial,
} from "#tests/support/member.ts";
import { Passkey } from "#tests/support/passkey.ts";
import { startPushService } from "#tests/support/push-service.ts";
import { changeOf, idOf, stamped } from "#tests/support/records.ts";
import {
  browserOf,
  givePassword,
  refusedWith,
  securityOf,
  standingOf,
  takeToken,
  turnOnTwoFactor,
  verifyEmail,
} from "#tests/support/security.ts";
import { serverForTest, startTestServer } from "#tests/support/server.ts";
import { pullAll, push } from "#tests/support/sync.ts";
import { tablesWith } from "#tests/support/traces.ts";

const OWNER_EMAIL = "owner@example.com";
const [mail, google, pushService] = await Promise.all([
  startMailServer(),
  startGoogle(),
  startPushService(),
]);
vi.stubGlobal("fetch", fetchWithGoogleAt(google.url));
const server = await startTestServer({
  environment: {
    ...google.settings,
    SMTP_URL: mail.url,
    EXTRA_PUSH_HOSTS: pushService.host,
    OWNER_EMAIL,
  },
});
afterAll(() => server.stop().then(mail.stop).then(google.stop).then(pushService.stop));
const { database } = server.services;

async function verifiedMember(form?: object) {
  const member = await signUp(server, form);
  await verifyEmail(mail, member);
  return member;
}
const nextSubject = async (address: string) => (await mail.take(address)).message.subject;

async function resetPassword(email: string, newPassword: string, visitor = new Client(server)) {
  bodyOf(await visitor.post("/api/auth/request-password-reset", { email }));
  const token = await takeToken(mail, email, "token");
  return visitor.post("/api/auth/reset-password", { token, newPassword });
}

test("a member changes their names, and an empty username follows the address", async () => {
  const member = await signUp(server, { firstName: "Þóra", username: "thora" });
  bodyOf(await member.post(PATHS.profile, { lastName: " <b>Ægisdóttir ", username: "" }));
  expect(await member.viewer()).toMatchObject({
    firstName: "Þóra",
    lastName: "<b>Ægisdóttir",
    username: member.email.split("@")[0],
  });
});

test("each consent is off until it is given, and can be withdrawn by itself", async () => {
  const member = await signUp(server);
  const privacy = async () => (await member.viewer())?.privacy;
  expect(await privacy()).toEqual({ analytics: false, cookies: false, marketing: false });
  bodyOf(await member.post(PATHS.privacy, { analytics: true, marketing: true }));
  bodyOf(await member.post(PATHS.privacy, { analytics: false }));
  expect(await privacy()).toEqual({ analytics: false, cookies: false, marketing: true });
});

describe("the password", () => {
  const weak = { status: 422, body: { code: "password-too-weak" } };

  test.each([
    "password",
    "12345678",
    "Password123!",
    "qwertyqwerty",
    "zzzzzzzzzzz",
    "Lykilorð1",
    "dagbók2026",
    "Thora.Aegis",
  ])("%s is refused as common", async (password) => {
    const form = { email: "thora.aegis@example.com", password, consent: true };
    expect(await new Client(server).post("/api/auth/sign-up/email", form)).toMatchObject(weak);
  });

  test("a common one is refused in a change and in a reset too", async () => {
    const member = await verifiedMember();
    const change = { currentPassword: PASSWORD, password: "iloveyou" };
    expect(await member.post(PATHS.changePassword, change)).toMatchObject(weak);
    expect(await resetPassword(member.email, "iloveyou")).toMatchObject(weak);
  });

  test("the member's own address is refused in a change and in a reset", async () => {
    const member = await verifiedMember();
    const change = { currentPassword: PASSWORD, password: member.email };
    expect(await member.post(PATHS.changePassword, change)).toMatchObject(weak);
    expect(await resetPassword(member.email, member.email)).toMatchObject(weak);
  });

  test("resetting it closes the diary on other devices, and only ends the session on this one", async () => {
    const [member, another] = [await verifiedMember(), await signUp(server)];
    const lost = await signIn(server, member.email);
    const events = await lost.fetch("/api/v1/sync/events");

    bodyOf(await resetPassword(member.email, "moss on the old lava", member));
    expect(await standingOf(lost)).toMatchObject({ viewer: null, ended: "revoked" });
    expect(await events.text()).toContain("data: signed-out");
    const { viewer, ended } = await standingOf(member);
    expect([viewer, ended]).toEqual([null, undefined]);
    expect(await another.viewer()).not.toBeNull();
  });

  test("resetting it tells the member", async () => {
    const member = await verifiedMember({ language: "is" });
    bodyOf(await resetPassword(member.email, "moss on the old lava"));
    expect(await nextSubject(member.email)).toBe("Lykilorðinu þínu í Dagbók var breytt");
  });

  test("changing it needs the present one, ends other sessions and reset links, and tells the member", async () => {
    const member = await verifiedMember();
    const other = await signIn(server, member.email);
    bodyOf(await other.post("/api/auth/request-password-reset", { email: member.email }));
    const token = await takeToken(mail, member.email, "token");
    const password = "moss on the old lava";
    for (const currentPassword of [undefined, "not the password"]) {
      expect(await member.post(PATHS.changePassword, { currentPassword, password })).toMatchObject(
        refusedWith("invalid-password"),
      );
    }

    bodyOf(await member.post(PATHS.changePassword, { currentPassword: PASSWORD, password }));
    expect(await member.viewer()).not.toBeNull();
    expect(await standingOf(other)).toMatchObject({ viewer: null, ended: "revoked" });
    expect(
      (await other.post("/api/auth/reset-password", { token, newPassword: PASSWORD })).status,
    ).toBe(400);
    expect((await givePassword(other, member.email)).status).toBe(401);
    expect((await givePassword(other, member.email, password)).status).toBe(200);
    expect(await nextSubject(member.email)).toBe("Your Dagbók password was changed");
  });
});

describe("the address", () => {
  test("it changes when the newest link is opened in that account, and the old one is told", async () => {
    const [member, stranger] = [await verifiedMember({ language: "is" }), await signUp(server)];
    const [mistyped, email] = [newEmail(), newEmail()];
    bodyOf(await member.post(PATHS.changeEmail, { email: mistyped }));
    bodyOf(await member.post(PATHS.changeEmail, { email: email.toUpperCase() }));
    const [stale, token] = [
      await takeToken(mail, mistyped, "email"),
      await takeToken(mail, email, "email"),
    ];
    expect(await securityOf(member)).toMatchObject({ newEmail: email });
    expect(await member.viewer()).toMatchObject({ email: member.email });

    const bad = refusedWith("invalid-token");
    expect(await member.post(PATHS.confirmEmail, { token: stale })).toMatchObject(bad);
    expect(await stranger.post(PATHS.confirmEmail, { token })).toMatchObject(bad);
    bodyOf(await member.post(PATHS.confirmEmail, { token }));
    expect(await (await signIn(server, email)).viewer()).toMatchObject({
      id: member.id,
      emailVerified: true,
    });
    expect(await nextSubject(member.email)).toContain("færður á annað netfang");
    expect(await member.post(PATHS.confirmEmail, { token })).toMatchObject(bad);
  });

  test("one that is taken, before or meanwhile, is refused, and so is a link after a day", async () => {
    const [member, other, email] = [await signUp(server), await signUp(server), newEmail()];
    const taken = refusedWith("user-already-exists-use-another-email");
    expect(await member.post(PATHS.changeEmail, { email: other.email })).toMatchObject(taken);
    bodyOf(await member.post(PATHS.changeEmail, { email }));
    const token = await takeToken(mail, email, "email");
    await signUp(server, { email });
    expect(await member.post(PATHS.confirmEmail, { token })).toMatchObject(taken);

    server.clock.advance(DAY_MS);
    expect(await member.post(PATHS.confirmEmail, { token })).toMatchObject(
      refusedWith("invalid-token"),
    );
    server.clock.advance(-DAY_MS);
  });

  test("without mail it changes at once and is unverified, so it makes nobody the owner", async () => {
    const { email } = await verifiedMember();
    const environment = { OWNER_EMAIL: "boss@example.com" };
    const member = await signIn(await serverForTest({ database, environment }), email);
    bodyOf(await member.post(PATHS.changeEmail, { email: environment.OWNER_EMAIL }));
    expect(await member.viewer()).toMatchObject({
      email: environment.OWNER_EMAIL,
      emailVerified: false,
      admin: false,
    });
  });
});

describe("Google", () => {
  async function visit(
    client: Client,
    user: GoogleUser,
    path: string = PATHS.signInWithGoogle,
    body = {},
  ) {
    const { url } = googleStartSchema.parse(bodyOf(await client.post(path, body)));
    const { pathname, search } = await google.authorize(url, user);
    return { back: pathname + search };
  }
  async function comeBack(client: Client, { back }: { back: string }) {
    const location = (await client.get(back)).headers.get("Location");
    return location?.replace("/auth/callback?google=", "");
  }
  const viaGoogle = async (...parameters: Parameters<typeof visit>) =>
    comeBack(parameters[0], await visit(...parameters));

  async function joinByGoogle(user: GoogleUser) {
    const browser = new Client(server);
    expect(await viaGoogle(browser, user, PATHS.signInWithGoogle, { consent: true })).toBe("done");
    browser.account = (await browser.viewer())?.id;
    return browser;
  }

  test("makes an account only with consent, and neither its tokens nor its picture are kept", async () => {
    const user = { email: newEmail(), given_name: "Þóra\n", picture: "https://pictures.example/1" };
    expect(await viaGoogle(new Client(server), user)).toBe("no-account");
    const member = await joinByGoogle(user);
    expect(await member.viewer()).toMatchObject({
      email: user.email,
      emailVerified: true,
      firstName: "Þóra",
    });
    expect(await viaGoogle(member, user, PATHS.linkGoogle)).toBe("done");
    expect(await viaGoogle(new Client(server), user)).toBe("done");
    const { rows } = await database.execute("select * from credentials where user_id = $1", [
      member.account,
    ]);
    expect(rows).toMatchObject([{ access_token: null, refresh_token: null, id_token: null }]);
    expect(await tablesWith(database.execute, [user.picture])).toEqual([]);
  });

  test("does not skip the second factor", async () => {
    const user = { email: newEmail() };
    const member = await joinByGoogle(user);
    const { app } = await turnOnTwoFactor(member, null);

    const browser = new Client(server);
    expect(await viaGoogle(browser, user)).toBe("code");
    expect(await browser.viewer()).toBeNull();
    expect((await securityOf(member)).devices).toHaveLength(1);
    bodyOf(await browser.post(PATHS.signInWithCode, { code: app.unusedCode() }));
    expect(await browser.viewer()).toMatchObject({ email: user.email });
  });

  test("finds an account by its address only if both sides have verified it", async () => {
    const member = await signUp(server);
    const [{ email }, browser] = [member, new Client(server)];
    expect(await viaGoogle(browser, { email }, PATHS.signInWithGoogle, { consent: true })).toBe(
      "unverified",
    );
    await verifyEmail(mail, member);
    expect(await viaGoogle(browser, { email, email_verified: false })).toBe("unverified");
    expect(await browser.viewer()).toBeNull();
    expect(await securityOf(member)).toMatchObject({ hasGoogle: false });

    expect(await viaGoogle(browser, { email })).toBe("done");
    expect(await browser.viewer()).toMatchObject({ id: member.id });
  });

  test("a stranger who signed up with the address keeps no way in once its owner resets", async () => {
    const [stranger, key, own] = [await signUp(server), new Passkey(), { email: newEmail() }];
    await mail.take(stranger.email);
    expect(await viaGoogle(stranger, own, PATHS.linkGoogle)).toBe("done");
    bodyOf(await key.register(stranger));

    bodyOf(await resetPassword(stranger.email, PASSWORD));
    expect(await stranger.viewer()).toBeNull();
    expect(await viaGoogle(stranger, own)).toBe("no-account");
    expect(await key.signIn(stranger)).toMatchObject(refusedWith("passkey-not-found"));
  });

  test("an answer counts only in the browser that asked, and one Google account has one Dagbók", async () => {
    const user = { email: newEmail() };
    await joinByGoogle(user);
    const victim = new Client(server);
    expect(await comeBack(victim, await visit(new Client(server), user))).toBe("failed");
    expect(await victim.viewer()).toBeNull();
    expect(await viaGoogle(await signUp(server), user, PATHS.linkGoogle)).toBe("taken");
  });

  test("is unlinked only when there is a password to sign in with", async () => {
    const member = await joinByGoogle({ email: newEmail() });
    expect(await member.post(PATHS.unlinkGoogle)).toMatchObject(refusedWith("only-way-in"));
    bodyOf(await member.post(PATHS.changePassword, { password: PASSWORD }));
    bodyOf(await member.post(PATHS.unlinkGoogle));
    expect(await securityOf(member)).toMatchObject({ hasPassword: true, hasGoogle: false });
  });
});

describe("deleting the account", () => {
  const erase = (client: Client) => client.post(PATHS.deleteAccount, { eraseEverything: true });

  /** Uses everything that stores something. */
  async function busyMember(marker: string) {
    const member = await signUpWithTrial(server);
    const [nextEmail, listId, at] = [newEmail(), idOf(2), server.clock.now()];
    await verifyEmail(mail, member);
    bodyOf(await member.post(PATHS.profile, { firstName: marker }));
    await push(member, [
      changeOf({ fields: stamped({ title: marker }, at) }),
      changeOf({ id: listId, kind: "shoppingList", fields: stamped({ name: marker }, at) }),
      changeOf({
        id: idOf(3),
        kind: "feed",
        fields: stamped({ name: marker, url: "no address" }, at),
      }),
    ]);
    await server.feeds.poll();
    await attach(member, documentOf(100), { name: marker });
    bodyOf(await member.post("/api/v1/shopping/link", { listId, action: "create" }));
    bodyOf(await member.post("/api/v1/calendar/address", { action: "create" }));
    const { subscription } = pushService.subscribe("no push is sent");
    bodyOf(await member.post("/api/v1/reminders/devices", { subscription, isAsked: true }));
    await signIn(server, member.email);
    bodyOf(await member.post(PATHS.revokeDevices));
    const phone = await signIn(server, member.email);
    bodyOf(await new Passkey().register(member));
    const { app } = await turnOnTwoFactor(member);
    await givePassword(member, member.email);
    bodyOf(await member.post(PATHS.signInWithCode, { code: app.unusedCode() }));
    await givePassword(browserOf(member), member.email);
    bodyOf(await member.post(PATHS.newPasskeyOptions));
    bodyOf(await member.post(PATHS.changeEmail, { email: nextEmail }));
    await mail.take(nextEmail);
    return { member, phone, traces: [member.id, member.email, nextEmail, marker] };
  }

  test("leaves nothing of the member in any table or folder, and all of another's", async () => {
    const [gone, kept] = [await busyMember("Leyndarmál"), await busyMember("Minning")];
    const before = await tablesWith(database.execute, gone.traces);
    const untied = ["pgboss.job", "public.files", "public.rate_limits", "public.verifications"];
    expect(before).toEqual(expect.arrayContaining(untied));
    const records = await pullAll(kept.member);

    bodyOf(await erase(gone.member));
    expect(await tablesWith(database.execute, gone.traces)).toEqual([]);
    expect(await readdir(join(server.services.config.DATA_DIR, "files"))).toEqual([kept.member.id]);
    expect(await tablesWith(database.execute, kept.traces)).toEqual(before);
    expect(await pullAll(kept.member)).toEqual(records);
    for (const device of [gone.member, gone.phone, browserOf(gone.member)]) {
      expect(await standingOf(device)).toMatchObject({ viewer: null, ended: "deleted" });
    }
    expect((await signUp(server, { email: gone.member.email })).id).not.toBe(gone.member.id);
  });

  test("an account that is only unknown, as after a restore, is not said to be deleted", async () => {
    const device = Object.assign(new Client(server), { account: "made-after-the-backup" });
    expect((await standingOf(device)).ended).toBeUndefined();
  });

  test("the last admin and the owner stay", async () => {
    const admin = await signUpAdmin(server);
    expect(await erase(admin)).toMatchObject({ status: 409, body: { code: "last-admin" } });
    const owner = await verifiedMember({ email: OWNER_EMAIL });
    expect(await erase(owner)).toMatchObject(refusedWith("owner"));
    expect(await owner.post(PATHS.changeEmail, { email: newEmail() })).toMatchObject(
      refusedWith("owner"),
    );
    expect((await erase(admin)).status).toBe(200);
  });
});
