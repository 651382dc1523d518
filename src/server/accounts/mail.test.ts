import { afterAll, describe, expect, test } from "vitest";
import { Client } from "#tests/support/client.ts";
import { type ReceivedMail, startMailServer } from "#tests/support/mail-server.ts";
import { type Member, newEmail, PASSWORD, signIn, signUp } from "#tests/support/member.ts";
import { serverForTest, startTestServer } from "#tests/support/server.ts";
import { verifications } from "./tables.ts";

const NEW_PASSWORD = "another good password";
const mail = await startMailServer();
const server = await startTestServer({
  environment: { SMTP_URL: mail.url, OWNER_EMAIL: "Owner@Example.com" },
});
afterAll(() => server.stop().then(mail.stop));

function verify(member: Member, { link }: ReceivedMail) {
  return member.post("/api/auth/verify-email", { token: link?.searchParams.get("verify") });
}

function askForReset(email: string) {
  return new Client(server).post("/api/auth/request-password-reset", { email });
}

function reset({ link }: ReceivedMail, newPassword = NEW_PASSWORD) {
  const token = link?.searchParams.get("token");
  return new Client(server).post("/api/auth/reset-password", { token, newPassword });
}

async function memberWithResetMail() {
  const member = await signUp(server);
  await mail.take(member.email);
  await askForReset(member.email);
  return { member, resetMail: await mail.take(member.email) };
}

describe("verifying an address", () => {
  test("a member starts a trial at once, and verifies with the mailed link later", async () => {
    const member = await signUp(server);
    await member.redeem("WELCOME");
    expect(await member.viewer()).toMatchObject({
      emailVerified: false,
      access: { reason: "trial" },
    });
    expect((await signIn(server, member.email)).id).toBe(member.id);

    const received = await mail.take(member.email);
    expect(received.message.subject).toBe("Confirm your email for Dagbók");
    expect(received.message.from?.value).toEqual([
      { name: "Dagbók", address: "no-reply@dagbok.example" },
    ]);
    expect(received.link?.href).toMatch(/^https:\/\/dagbok\.example\/auth\/callback\?verify=/);
    expect((await verify(member, received)).status).toBe(200);
    expect(await member.viewer()).toMatchObject({ emailVerified: true });
  });

  test("more members than the database has connections sign up at once, and each gets a link", async () => {
    const members = await Promise.all(Array.from({ length: 12 }, () => signUp(server)));
    for (const { email } of members) expect((await mail.take(email)).link).toBeDefined();
  });

  test("a link verifies nothing in another member's browser", async () => {
    const [member, other] = [await signUp(server), await signUp(server)];

    expect(await verify(other, await mail.take(member.email))).toMatchObject({
      status: 403,
      body: { code: "other-account" },
    });
    expect(await member.viewer()).toMatchObject({ emailVerified: false });
    expect(await other.viewer()).toMatchObject({ emailVerified: false });
  });

  test("a broken link is refused as one, not as an ended session", async () => {
    const member = await signUp(server);
    expect(await member.post("/api/auth/verify-email", { token: "cut.off" })).toMatchObject({
      status: 400,
      body: { code: "invalid-token" },
    });
  });

  test("the owner's address makes an admin only once it is verified", async () => {
    const owner = await signUp(server, { email: "owner@example.com" });
    expect(await owner.viewer()).toMatchObject({ admin: false, access: null });

    await verify(owner, await mail.take(owner.email));
    expect(await owner.viewer()).toMatchObject({ admin: true, access: { reason: "admin" } });
  });

  test("a member's names reach neither the text nor the headers of a mail", async () => {
    const names = {
      firstName: "<b>Sigga</b>",
      lastName: "Bcc: sigga@example.com",
      username: "Sigga",
    };
    const { email } = await signUp(server, names);

    const { recipients, message } = await mail.take(email);
    expect(recipients).toEqual([email]);
    expect(message.html).toBe(false);
    expect(JSON.stringify([message.text, message.headerLines])).not.toMatch(/sigga/i);
  });

  test("mail comes in the language that the member last used", async () => {
    const member = await signUp(server, { language: "is" });
    const first = (await mail.take(member.email)).message;
    expect(first.subject).toBe("Staðfestu netfangið þitt fyrir Dagbók");
    expect(first.text).toContain("Takk fyrir að skrá þig");
    await askForReset(member.email);
    expect((await mail.take(member.email)).message.subject).toBe(
      "Veldu nýtt lykilorð fyrir Dagbók",
    );

    await member.post("/api/v1/account/language", { language: "en" });
    await member.post("/api/auth/send-verification-email");
    expect((await mail.take(member.email)).message.subject).toBe("Confirm your email for Dagbók");
  });
});

describe("resetting a password", () => {
  const invalidLink = { status: 400, body: { code: "invalid-token" } };

  test("the mailed link sets a new password, ends every session and works once", async () => {
    const { member, resetMail } = await memberWithResetMail();
    expect(resetMail.message.subject).toBe("Reset your Dagbók password");
    expect(resetMail.link?.pathname).toBe("/auth/reset-password");

    expect((await reset(resetMail)).status).toBe(200);
    expect(await member.viewer()).toBeNull();
    await expect(signIn(server, member.email, PASSWORD)).rejects.toThrow("401");
    expect((await signIn(server, member.email, NEW_PASSWORD)).id).toBe(member.id);
    expect(await reset(resetMail, "a third password")).toMatchObject(invalidLink);
  });

  test("an older link stops working once the password has been reset", async () => {
    const { member, resetMail } = await memberWithResetMail();
    await askForReset(member.email);

    expect((await reset(await mail.take(member.email))).status).toBe(200);
    expect(await reset(resetMail, "a third password")).toMatchObject(invalidLink);
  });

  test("a short password is refused without spending the link", async () => {
    const { resetMail } = await memberWithResetMail();
    expect(await reset(resetMail, "short")).toMatchObject({
      status: 400,
      body: { field: "newPassword" },
    });
    expect((await reset(resetMail)).status).toBe(200);
  });

  test("an expired link is refused", async () => {
    const { resetMail } = await memberWithResetMail();
    await server.services.db.update(verifications).set({ expiresAt: new Date(Date.now() - 1000) });
    expect(await reset(resetMail)).toMatchObject(invalidLink);
  });

  test("an unknown address gets the same answer, and no mail", async () => {
    const stranger = newEmail();
    expect(await askForReset(stranger)).toMatchObject({ status: 200, body: { done: true } });

    // Mail leaves in order, so the stranger's would have come before this.
    await memberWithResetMail();
    expect(mail.received.flatMap(({ recipients }) => recipients)).not.toContain(stranger);
  });
});

test("without a mail server, signing up works and a reset says why it cannot", async () => {
  const member = await signUp(await serverForTest());

  const off = { status: 409, body: { code: "mail-off" } };
  expect(
    await member.post("/api/auth/request-password-reset", { email: member.email }),
  ).toMatchObject(off);
  expect(await member.post("/api/auth/send-verification-email")).toMatchObject(off);
  expect((await member.get("/api/v1/instance")).body).toMatchObject({ mail: "off" });
});

test("a mail server that refuses holds up no sign-up, and its answer stays out of the log", async () => {
  const member = await signUp(server, { email: "nobody@refused.example" });

  await expect.poll(() => server.logLines.join(), { timeout: 60_000 }).toContain("A job failed");
  expect(server.logLines.join()).not.toContain(member.email);
});
