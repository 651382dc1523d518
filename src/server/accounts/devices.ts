import { and, desc, eq, gt, lt, ne, type SQL } from "drizzle-orm";
import type { SignedInDevice } from "#core/accounts/security.ts";
import type { Db } from "#server/platform/database/database.ts";
import { namesOfBrowser } from "#server/platform/http/browser-names.ts";
import { hashOf } from "#server/platform/secrets.ts";
import { announceSignOut } from "#server/sync/change-notices.ts";
import type { Caller } from "./caller.ts";
import { revokedSessions, sessions } from "./tables.ts";

export async function listDevices(db: Db, caller: Caller): Promise<SignedInDevice[]> {
  const rows = await db
    .select()
    .from(sessions)
    // Better Auth ends sessions by the real time.
    .where(and(eq(sessions.userId, caller.userId), gt(sessions.expiresAt, new Date())))
    .orderBy(desc(eq(sessions.id, caller.sessionId)), desc(sessions.updatedAt));
  return rows.map(({ id, userAgent, createdAt, updatedAt }) => ({
    id,
    ...namesOfBrowser(userAgent),
    signedInAt: createdAt.getTime(),
    usedAt: updatedAt.getTime(),
    isThisOne: id === caller.sessionId,
  }));
}

/** Has the devices of these ended sessions close the diary, at once or when they are next online. */
export async function noteRevoked(
  db: Db,
  userId: string,
  ended: { token: string; expiresAt: Date }[],
): Promise<void> {
  if (ended.length === 0) return;
  await db
    .insert(revokedSessions)
    .values(ended.map(({ token, expiresAt }) => ({ tokenHash: hashOf(token), userId, expiresAt })))
    .onConflictDoNothing();
  await announceSignOut(db, userId);
}

function revoke(db: Db, userId: string, which: SQL | undefined): Promise<void> {
  return db.transaction(async (transaction) => {
    const ended = await transaction
      .delete(sessions)
      .where(and(eq(sessions.userId, userId), which))
      .returning();
    await noteRevoked(transaction, userId, ended);
  });
}

/** Signs out one of the member's other devices, or without an id all of them. */
export function revokeOtherDevices(db: Db, caller: Caller, id?: string): Promise<void> {
  const chosen = id === undefined ? undefined : eq(sessions.id, id);
  return revoke(db, caller.userId, and(ne(sessions.id, caller.sessionId), chosen));
}

export async function wasRevoked(db: Db, token: string): Promise<boolean> {
  return (await db.$count(revokedSessions, eq(revokedSessions.tokenHash, hashOf(token)))) > 0;
}

/** By then the browser has dropped the cookie. */
export async function pruneSessions(db: Db): Promise<void> {
  await db.delete(revokedSessions).where(lt(revokedSessions.expiresAt, new Date()));
  await db.delete(sessions).where(lt(sessions.expiresAt, new Date()));
}
