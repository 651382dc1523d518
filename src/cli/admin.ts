import { eq } from "drizzle-orm";
import { grantAdmin, revokeAdmin } from "#server/accounts/change-role.ts";
import { resetSecondFactors } from "#server/accounts/second-factors.ts";
import { users } from "#server/accounts/tables.ts";
import { audited } from "#server/admin/audit.ts";
import { readConfig, SetupError } from "#server/platform/config.ts";
import type { Db } from "#server/platform/database/database.ts";
import { withDatabase } from "./with-database.ts";

async function findAccount(db: Db, email: string) {
  const [user] = await db.select().from(users).where(eq(users.email, email.trim().toLowerCase()));
  if (!user) throw new SetupError(`No account has the address ${email}.`);
  return user;
}

function logged<Result>(db: Db, action: string, userId: string, act: () => Promise<Result>) {
  return audited(db, { at: Date.now(), adminId: undefined, action, userId }, act);
}

export function grant(email: string): Promise<void> {
  return withDatabase(readConfig(process.env), async ({ db }) => {
    const user = await findAccount(db, email);
    await logged(db, "roles/add", user.id, () => grantAdmin(db, user.id));
    console.log(`${user.email} is an admin.`);
    if (!user.emailVerified) {
      console.log("The address is not verified, so make sure that its owner made this account.");
    }
  });
}

export function revoke(email: string): Promise<void> {
  const config = readConfig(process.env);
  return withDatabase(config, async ({ db }) => {
    const user = await findAccount(db, email);
    const outcome = await logged(db, "roles/remove", user.id, async () => {
      const outcome = await revokeAdmin(db, config, user.id);
      if (outcome === "owner") {
        throw new SetupError(
          `${user.email} is the owner, and stays an admin while OWNER_EMAIL says so.`,
        );
      }
      if (outcome === "last-admin") {
        throw new SetupError(
          `${user.email} is the last admin. Make another account an admin first.`,
        );
      }
      return outcome;
    });
    console.log(`${user.email} ${outcome === "revoked" ? "is no longer" : "was not"} an admin.`);
  });
}

export function resetTwoFactor(email: string): Promise<void> {
  return withDatabase(readConfig(process.env), async ({ db }) => {
    const user = await findAccount(db, email);
    await logged(db, "users/reset-two-factor", user.id, () => resetSecondFactors(db, user.id));
    console.log(`${user.email} has neither two-factor nor passkeys now.`);
  });
}
