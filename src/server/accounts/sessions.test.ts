import { eq } from "drizzle-orm";
import { afterAll, expect, test } from "vitest";
import { DAY_MS } from "#core/time/durations.ts";
import { Client } from "#tests/support/client.ts";
import { newEmail, PASSWORD, signIn, signUp } from "#tests/support/member.ts";
import { serverForTest, startTestServer } from "#tests/support/server.ts";
import { sessions } from "./tables.ts";

const server = await startTestServer();
afterAll(server.stop);
const { db, database } = server.services;

const SIGN_IN = "/api/auth/sign-in/email";
const PULL = { cursor: null, changes: [] };

function endSessionIn(userId: string, days: number) {
  const expiresAt = new Date(Date.now() + days * DAY_MS);
  return db.update(sessions).set({ expiresAt }).where(eq(sessions.userId, userId));
}

test("a member signs in from another browser, with the address in any letter case", async () => {
  const { id, email } = await signUp(server);
  expect((await signIn(server, ` ${email.toUpperCase()}`)).id).toBe(id);
});

test("a password of a hundred emoji signs up and signs in", async () => {
  const password = "🔑".repeat(100);
  const { id, email } = await signUp(server, { password });
  expect((await signIn(server, email, password)).id).toBe(id);
});

test("a wrong password and an unknown address get the same answer", async () => {
  const { email } = await signUp(server);
  const visitor = new Client(server);

  const refused = {
    status: 401,
    body: { code: "invalid-email-or-password", message: "Invalid email or password" },
  };
  expect(await visitor.post(SIGN_IN, { email, password: "wrong" })).toMatchObject(refused);
  expect(await visitor.post(SIGN_IN, { email: newEmail(), password: PASSWORD })).toMatchObject(
    refused,
  );
  expect(await visitor.viewer()).toBeNull();
});

test("a form from another site cannot sign anyone in", async () => {
  const { email } = await signUp(server);
  const visitor = new Client(server);
  const form = { email, password: PASSWORD };

  const asScript = await visitor.post(SIGN_IN, form, { Origin: "https://elsewhere.example" });
  const asForm = await visitor.post(SIGN_IN, form, { "Content-Type": "text/plain" });
  expect([asScript.status, asForm.status]).toEqual([403, 415]);
  expect(await visitor.viewer()).toBeNull();
});

test("signing out ends that session on the server, and no other", async () => {
  const laptop = await signUp(server);
  const phone = await signIn(server, laptop.email);
  const oldCookies = [...laptop.cookies];

  expect((await laptop.post("/api/auth/sign-out")).status).toBe(200);
  expect(laptop.cookies.size).toBe(0);
  for (const [name, value] of oldCookies) laptop.cookies.set(name, value);
  expect(await laptop.viewer()).toBeNull();
  expect(await phone.viewer()).toMatchObject({ id: laptop.id });
});

test("an expired session is told to sign in", async () => {
  const member = await signUp(server);
  await endSessionIn(member.id, -1);

  expect(await member.post("/api/v1/sync", PULL)).toMatchObject({
    status: 401,
    body: { code: "signed-out" },
  });
});

test("a session that is used gets another 90 days", async () => {
  const member = await signUp(server);
  await endSessionIn(member.id, 2);

  const { headers } = await member.post("/api/v1/sync", PULL);
  expect(headers.getSetCookie().join()).toContain(`Max-Age=${90 * 24 * 60 * 60}`);
  const [session] = await db.select().from(sessions).where(eq(sessions.userId, member.id));
  expect(session?.expiresAt.getTime()).toBeGreaterThan(Date.now() + 89 * DAY_MS);
});

test("a session outlives a restart of the server", async () => {
  const member = await signUp(server);
  const browser = new Client(await serverForTest({ database }));
  for (const [name, value] of member.cookies) browser.cookies.set(name, value);

  expect(await browser.viewer()).toMatchObject({ id: member.id });
});

test("a failing database is an error, and signs nobody out", async () => {
  const member = await signUp(server);
  await database.execute("alter table sessions rename to sessions_away");
  const answers = [await member.get("/api/v1/viewer"), await member.post("/api/v1/sync", PULL)];
  await database.execute("alter table sessions_away rename to sessions");

  expect(answers.map(({ status }) => status)).toEqual([500, 500]);
  expect(await member.viewer()).toMatchObject({ id: member.id });
});
