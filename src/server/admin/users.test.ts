import { eq } from "drizzle-orm";
import Papa from "papaparse";
import { afterAll, expect, test } from "vitest";
import * as api from "#core/admin/users.ts";
import { REMINDER_PATHS } from "#core/reminders/protocol.ts";
import { DAY_MS, MINUTE_MS } from "#core/time/durations.ts";
import { twoFactors, users } from "#server/accounts/tables.ts";
import { pushDevices } from "#server/reminders/tables.ts";
import { newAdmin, refusedWith } from "#tests/support/admin.ts";
import { bodyOf } from "#tests/support/client.ts";
import { startMailServer } from "#tests/support/mail-server.ts";
import { type Member, signIn, signUp, signUpWithTrial } from "#tests/support/member.ts";
import { startPushService } from "#tests/support/push-service.ts";
import { startTestServer } from "#tests/support/server.ts";

const [mail, pushService] = [await startMailServer(), await startPushService()];
const OWNER_EMAIL = "owner@example.com";
const server = await startTestServer({
  environment: { SMTP_URL: mail.url, EXTRA_PUSH_HOSTS: pushService.host, OWNER_EMAIL },
});
afterAll(() => server.stop().then(mail.stop).then(pushService.stop));
const { db } = server.services;
const admin = await newAdmin(server);
const owner = await signUp(server, { email: OWNER_EMAIL });
await db.update(users).set({ emailVerified: true }).where(eq(users.id, owner.id));

const rowOf = async ({ email }: Member) =>
  (await admin.read(api.listUsers, { search: email })).rows[0];
const insertUsers = (names: string[], domain: string) =>
  db.insert(users).values(
    names.map((name, index) => ({
      id: `${domain}${index}`,
      email: `${index}@${domain}.example`,
      name,
      firstName: name,
      username: "user",
      consent: true,
    })),
  );

test("users are searched and paged on the server, and % is only itself", async () => {
  await insertUsers(
    Array.from({ length: 30 }, (_, index) => (index === 7 ? "Þóra 100%" : "Jón")),
    "paged",
  );
  const pages = [
    await admin.read(api.listUsers, { search: "@PAGED." }),
    await admin.read(api.listUsers, { search: "@paged.", page: "2" }),
  ];
  expect(pages.map(({ rows, total }) => [rows.length, total])).toEqual([
    [25, 30],
    [5, 30],
  ]);
  expect(new Set(pages.flatMap(({ rows }) => rows.map(({ id }) => id))).size).toBe(30);
  for (const search of ["%", "þÓra"]) {
    expect((await admin.read(api.listUsers, { search })).rows).toMatchObject([
      { id: "paged7", lastSignInAt: null },
    ]);
  }
});

test("an edit changes only what it names, and the member sees it", async () => {
  const member = await signUp(server, { firstName: "Anna", lastName: "Berg" });
  bodyOf(await member.post("/api/v1/account/privacy", { cookies: true }));
  await admin.do(api.editUser, {
    userId: member.id,
    lastName: "Dal",
    privacy: { marketing: true },
    admin: true,
  });
  const changed = {
    firstName: "Anna",
    lastName: "Dal",
    privacy: { analytics: false, cookies: true, marketing: true },
  };
  expect(await member.viewer()).toMatchObject({ ...changed, admin: true });
  expect(await rowOf(member)).toMatchObject({
    ...changed,
    role: "admin",
    lastSignInAt: server.clock.now(),
  });
});

test("an export goes to the member, and a deletion request erases nothing", async () => {
  const member = await signUp(server);
  await mail.take(member.email);
  await admin.do(api.editUser, { userId: member.id, requestsExport: true, requestsDeletion: true });
  expect((await mail.take(member.email)).link?.pathname).toBe("/data-management");
  expect(await rowOf(member)).toMatchObject({
    exportRequestedAt: server.clock.now(),
    deletionRequestedAt: server.clock.now(),
  });
  expect(await member.viewer()).not.toBeNull();

  expect(await admin.do(api.deleteUser, { userId: member.id })).toEqual({
    subscriptionsEnded: 0,
    subscriptionsWaiting: [],
    areFilesLeft: false,
  });
  expect((await member.get("/api/v1/viewer")).body).toMatchObject({
    viewer: null,
    ended: "deleted",
  });
});

test("roles are given by address, and the owner keeps theirs", async () => {
  const member = await signUp(server);
  await admin.do(api.addAdmin, { email: member.email.toUpperCase() });
  expect(await admin.try(api.addAdmin, { email: member.email })).toMatchObject(
    refusedWith("already-admin"),
  );
  expect(await admin.try(api.addAdmin, { email: "nobody@example.com" })).toMatchObject(
    refusedWith("no-user"),
  );
  expect(await admin.read(api.listRoles, {})).toEqual(
    expect.arrayContaining([
      expect.objectContaining({
        email: member.email,
        role: "admin",
        assignedAt: expect.any(Number),
      }),
      expect.objectContaining({ email: OWNER_EMAIL, role: "owner" }),
    ]),
  );

  for (const endpoint of [api.removeAdmin, api.deleteUser, api.resetTwoFactor]) {
    expect(await admin.try(endpoint, { userId: owner.id })).toMatchObject(refusedWith("owner"));
  }
  expect(
    await admin.try(api.editUser, { userId: owner.id, admin: false, firstName: "Changed" }),
  ).toMatchObject(refusedWith("owner"));
  expect(await owner.viewer()).toMatchObject({ admin: true, firstName: "" });
  expect(await admin.try(api.deleteUser, { userId: admin.member.id })).toMatchObject(
    refusedWith("own-account"),
  );
});

test("support shows the trial and the last push, and extends the trial from its end", async () => {
  const member = await signUpWithTrial(server);
  const userId = member.id;
  const mailbox = pushService.subscribe("support");
  mailbox.script = [403];
  bodyOf(
    await member.post(REMINDER_PATHS.devices, {
      subscription: mailbox.subscription,
      isAsked: true,
    }),
  );
  const [device] = await db.select().from(pushDevices).where(eq(pushDevices.userId, userId));
  await member.post(REMINDER_PATHS.test, { id: device?.id });

  await admin.do(api.extendTrial, { userId, days: 7 });
  expect(await admin.read(api.readSupport, { userId })).toMatchObject({
    viewer: { access: { reason: "trial", until: server.clock.now() + 37 * DAY_MS } },
    codes: [{ code: "WELCOME", type: "trial" }],
    pushDevices: 1,
    lastPush: { result: "refused", status: 403, at: server.clock.now() },
  });
  expect((await admin.read(api.listAudit, { search: member.email })).rows).toMatchObject([
    { action: "users/support" },
    { action: "users/extend-trial", detail: "days=7" },
  ]);
});

test("a member without a trial is given one", async () => {
  const member = await signUp(server);
  await admin.do(api.extendTrial, { userId: member.id, days: 15 });
  expect((await member.viewer())?.access).toEqual({
    reason: "trial",
    until: server.clock.now() + 15 * DAY_MS,
  });
});

test("a resent link verifies the address", async () => {
  const member = await signUp(server);
  await mail.take(member.email);
  await admin.do(api.resendVerification, { userId: member.id });
  const token = (await mail.take(member.email)).link?.searchParams.get("verify");
  bodyOf(await member.post("/api/auth/verify-email", { token }));
  expect(await admin.try(api.resendVerification, { userId: member.id })).toMatchObject(
    refusedWith("already-verified"),
  );
});

test("after a reset of two-factor the password is enough, and the member is told", async () => {
  const { id: userId, email } = await signUp(server);
  await mail.take(email);
  await db
    .update(users)
    .set({ twoFactorEnabled: true, emailVerified: true })
    .where(eq(users.id, userId));
  await db.insert(twoFactors).values({ id: userId, userId, secret: "", backupCodes: "" });
  await expect(signIn(server, email)).rejects.toThrow("two-factor-required");

  await admin.do(api.resetTwoFactor, { userId });
  expect((await signIn(server, email)).id).toBe(userId);
  expect((await mail.take(email)).message.subject).toMatch(/Two-factor was turned off/);
});

test("in an export, no name can become a formula", async () => {
  const names = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", '=A1&"\n"', "＝1"];
  await insertUsers([...names, 'Jón "J", Þór'], "csv");
  const file = String(
    bodyOf(await admin.try(api.exportTable, { table: "users", search: "@csv." })),
  );
  const { data } = Papa.parse<Record<string, string>>(file, { header: true, skipEmptyLines: true });
  expect(data.map(({ firstName }) => firstName).sort()).toEqual(
    [...names.map((name) => `'${name}`), 'Jón "J", Þór'].sort(),
  );
  expect(data[0]).toMatchObject({
    createdAt: expect.stringMatching(/^\d{4}-.*Z$/),
    marketing: "false",
  });
});

test("deleting, roles and a reset need a fresh sign-in", async () => {
  const { id: userId, email } = await signUp(server);
  server.clock.advance(11 * MINUTE_MS);
  const answers = [
    await admin.try(api.deleteUser, { userId }),
    await admin.try(api.addAdmin, { email }),
    await admin.try(api.editUser, { userId, admin: true }),
    await admin.try(api.resetTwoFactor, { userId }),
  ];
  expect(answers).toMatchObject(Array(4).fill(refusedWith("sign-in-again")));
});
