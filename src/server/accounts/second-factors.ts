import { eq } from "drizzle-orm";
import type { Db } from "#server/platform/database/database.ts";
import { passkeys, sessions, twoFactors, users } from "./tables.ts";

export async function hasSecondFactor(db: Db, userId: string): Promise<boolean> {
  const [user] = await db
    .select({
      isOn: users.twoFactorEnabled,
      passkeys: db.$count(passkeys, eq(passkeys.userId, userId)),
    })
    .from(users)
    .where(eq(users.id, userId));
  return user !== undefined && (user.isOn || user.passkeys > 0);
}

/** Once the last factor is gone, no session counts as having given one. */
export async function noteFactorRemoved(db: Db, userId: string): Promise<void> {
  if (await hasSecondFactor(db, userId)) return;
  await db.update(sessions).set({ hasSecondFactor: false }).where(eq(sessions.userId, userId));
}

export function turnOffTwoFactor(db: Db, userId: string): Promise<void> {
  return db.transaction(async (transaction) => {
    await transaction.update(users).set({ twoFactorEnabled: false }).where(eq(users.id, userId));
    await transaction.delete(twoFactors).where(eq(twoFactors.userId, userId));
    await noteFactorRemoved(transaction, userId);
  });
}

/** For someone who has lost them. The password or Google then signs in alone. */
export async function resetSecondFactors(db: Db, userId: string): Promise<void> {
  await db.delete(passkeys).where(eq(passkeys.userId, userId));
  await turnOffTwoFactor(db, userId);
}
