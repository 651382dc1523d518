import { eq } from "drizzle-orm";
import { afterAll, expect, test } from "vitest";
import { Client } from "#tests/support/client.ts";
import { newEmail, PASSWORD, signUp } from "#tests/support/member.ts";
import { startTestServer } from "#tests/support/server.ts";
import { credentials, users } from "./tables.ts";

const server = await startTestServer();
afterAll(server.stop);
const { db } = server.services;

function submit(form: object, visitor = new Client(server)) {
  const required = { email: newEmail(), password: PASSWORD, consent: true };
  return visitor.post("/api/auth/sign-up/email", { ...required, ...form });
}

test("a visitor signs up with names and a username, and is signed in at once", async () => {
  const member = await signUp(server, {
    email: " Thora@Example.com ",
    firstName: " Þóra ",
    lastName: "Ægisdóttir",
    username: "þóra 🌋",
    language: "is",
  });

  expect(await member.viewer()).toEqual({
    id: member.id,
    email: "thora@example.com",
    emailVerified: false,
    firstName: "Þóra",
    lastName: "Ægisdóttir",
    username: "þóra 🌋",
    language: "is",
    admin: false,
    access: null,
    trialUsed: false,
    joinedAt: expect.any(Number),
    privacy: { analytics: false, cookies: false, marketing: false },
  });
  const [stored] = await db.select().from(users).where(eq(users.id, member.id));
  expect(stored).toMatchObject({ consent: true, name: "Þóra Ægisdóttir" });
});

test.each([undefined, "", "  "])(
  "a username of %j becomes the start of the address",
  async (username) => {
    const member = await signUp(server, { username });
    expect(await member.viewer()).toMatchObject({
      username: member.email.split("@")[0],
      firstName: "",
    });
  },
);

test.each([
  ["no consent", { consent: false }, "consent: consentRequired"],
  ["no consent box", { consent: undefined }, "consent: consentRequired"],
  ["no address", { email: " " }, "email: emailRequired"],
  ["half an address", { email: "thora@" }, "email: emailInvalid"],
  ["two addresses", { email: "a@example.com,b@example.com" }, "email: emailInvalid"],
  [
    "a header in the address",
    { email: "a@example.com\r\nBcc: b@example.com" },
    "email: emailInvalid",
  ],
  ["no password", { password: "" }, "password: passwordRequired"],
  ["a short password", { password: "1234567" }, "password: passwordShort"],
  ["a password of four emoji", { password: "🔑".repeat(4) }, "password: passwordShort"],
  ["an endless password", { password: "x".repeat(129) }, "password: passwordLong"],
  ["an endless name", { firstName: "x".repeat(101) }, "firstName: nameLong"],
  ["a line break in a name", { lastName: "a\nb" }, "lastName: invalidFormat"],
  ["NUL in a name", { username: "a\0b" }, "username: invalidFormat"],
  ["half an emoji in a name", { username: "a\ud83c" }, "username: invalidFormat"],
  ["an unknown language", { language: "da" }, "language: invalidFormat"],
])("a form with %s is refused by its field, and makes no account", async (_, form, message) => {
  const before = await db.$count(users);
  expect(await submit(form)).toMatchObject({
    status: 400,
    body: { code: "invalid", field: message.split(":")[0], message },
  });
  expect(await db.$count(users)).toBe(before);
});

test("an address that is registered, in any letter case, is told so", async () => {
  const { email } = await signUp(server);
  const visitor = new Client(server);

  expect(await submit({ email: email.toUpperCase() }, visitor)).toMatchObject({
    status: 422,
    body: { code: "user-already-exists-use-another-email" },
  });
  expect(await visitor.viewer()).toBeNull();
});

test("a form that is sent several times at once makes one account", async () => {
  const email = newEmail();
  const answers = await Promise.all([1, 2, 3].map(() => submit({ email })));

  const refused = { status: 422, body: { code: "user-already-exists-use-another-email" } };
  expect(answers.sort((first, second) => first.status - second.status)).toMatchObject([
    { status: 200 },
    refused,
    refused,
  ]);
  expect(await db.$count(users, eq(users.email, email))).toBe(1);
});

test("a visitor cannot give themselves an id, a verified address or a role", async () => {
  const form = { id: "chosen", emailVerified: true, admin: true, createdAt: "2020-01-01" };
  const member = await signUp(server, form);

  expect(member.id).not.toBe("chosen");
  expect(await member.viewer()).toMatchObject({ emailVerified: false, admin: false, access: null });
});

test("the session is a cookie that scripts cannot read, and the password is not stored", async () => {
  const answer = await submit({});

  expect(answer.body).toEqual({ done: true });
  const [cookie = ""] = answer.headers.getSetCookie();
  expect(cookie.split("; ")).toEqual(
    expect.arrayContaining(["HttpOnly", "Secure", "SameSite=Lax"]),
  );
  expect(JSON.stringify(await db.select().from(credentials))).not.toContain(PASSWORD);
});
