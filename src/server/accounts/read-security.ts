import { asc, eq } from "drizzle-orm";
import type { Security } from "#core/accounts/security.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services.ts";
import type { Auth } from "./auth.ts";
import type { Caller } from "./caller.ts";
import { waitingEmail } from "./change-email.ts";
import { listDevices } from "./devices.ts";
import { credentials, passkeys, users } from "./tables.ts";

export async function readProviders(db: Db, userId: string) {
  const rows = await db.select().from(credentials).where(eq(credentials.userId, userId));
  return {
    hasPassword: rows.some(({ password }) => password !== null),
    hasGoogle: rows.some(({ providerId }) => providerId === "google"),
  };
}

export async function isTwoFactorOn(db: Db, userId: string): Promise<boolean> {
  const [user] = await db.select().from(users).where(eq(users.id, userId));
  return user?.twoFactorEnabled ?? false;
}

async function readTwoFactor(db: Db, auth: Auth, userId: string): Promise<Security["twoFactor"]> {
  if (!(await isTwoFactorOn(db, userId))) return null;
  const { backupCodes } = await auth.api.viewBackupCodes({ body: { userId } });
  return { backupCodesLeft: backupCodes.length };
}

export async function readSecurity(services: Services, auth: Auth, caller: Caller) {
  const [{ db }, { userId }] = [services, caller];
  const keys = await db
    .select()
    .from(passkeys)
    .where(eq(passkeys.userId, userId))
    .orderBy(asc(passkeys.createdAt));
  return {
    ...(await readProviders(db, userId)),
    twoFactor: await readTwoFactor(db, auth, userId),
    newEmail: await waitingEmail(services, userId),
    passkeys: keys.map((key) => ({
      id: key.id,
      name: key.name ?? "",
      addedAt: key.createdAt.getTime(),
    })),
    devices: await listDevices(db, caller),
  } satisfies Security;
}
