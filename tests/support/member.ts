import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { WELCOME_CODE } from "#core/billing/codes.ts";
import { type SyncRequest, type SyncResponse, syncResponseSchema } from "#core/sync/protocol.ts";
import { sessions, userRoles } from "#server/accounts/tables.ts";
import { type Answer, bodyOf, Client } from "./client.ts";
import { PASSWORD } from "./password.js";
import type { TestServer } from "./server.ts";

export { PASSWORD };

export function newEmail(): string {
  return `member-${randomUUID().slice(0, 8)}@example.com`;
}

/** A browser in which someone is signed in. */
export class Member extends Client {
  id = "";
  email = "";

  redeem(code: string): Promise<Answer> {
    return this.post("/api/v1/codes/redeem", { code });
  }

  /** Can be handed to `syncDevice`. */
  readonly sync = async (request: SyncRequest): Promise<SyncResponse> =>
    syncResponseSchema.parse(bodyOf(await this.post("/api/v1/sync", request)));
}

async function enter(server: TestServer, path: string, form: object): Promise<Member> {
  const member = new Member(server);
  bodyOf(await member.post(path, form));
  const viewer = await member.viewer();
  if (!viewer) throw new Error("Nobody is signed in");
  return Object.assign(member, { id: viewer.id, account: viewer.id, email: viewer.email });
}

/** A new member, without premium unless the install gives it. */
export function signUp(server: TestServer, form: object = {}): Promise<Member> {
  const required = { email: newEmail(), password: PASSWORD, consent: true };
  return enter(server, "/api/auth/sign-up/email", { ...required, ...form });
}

/** The same member in another browser. */
export function signIn(server: TestServer, email: string, password = PASSWORD): Promise<Member> {
  return enter(server, "/api/auth/sign-in/email", { email, password });
}

export async function signUpWithTrial(server: TestServer): Promise<Member> {
  const member = await signUp(server);
  bodyOf(await member.redeem(WELCOME_CODE));
  return member;
}

/** An admin's premium never ends, however far a test moves the clock. Its session has a second factor. */
export async function signUpAdmin(server: TestServer): Promise<Member> {
  const member = await signUp(server);
  const { db } = server.services;
  await db.insert(userRoles).values({ userId: member.id, role: "admin" });
  await db.update(sessions).set({ hasSecondFactor: true }).where(eq(sessions.userId, member.id));
  return member;
}
