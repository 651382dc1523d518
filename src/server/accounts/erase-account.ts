import { eq, sql } from "drizzle-orm";
import { forgetMember } from "#server/analytics/forget.ts";
import { eraseFiles } from "#server/attachments/erase-files.ts";
import { releasePurchases } from "#server/billing/release-purchases.ts";
import type { Db } from "#server/platform/database/database.ts";
import { forgetRateKeys } from "#server/platform/http/rate-limit.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { forgetJobs } from "#server/platform/jobs.ts";
import { hashOf } from "#server/platform/secrets.ts";
import type { Services } from "#server/platform/services.ts";
import { announceSignOut } from "#server/sync/change-notices.ts";
import { whyAdminStays } from "./change-role.ts";
import { voidLinks } from "./links.ts";
import { refusal } from "./refusals.ts";
import { erasedAccounts, users } from "./tables.ts";

/** Every table with `userId()` follows the member's row. This sees to whatever has no such tie. */
export async function eraseAccount(services: Services, userId: string): Promise<void> {
  const { config, db, log } = services;
  await db.transaction(async (transaction) => {
    const reason = await whyAdminStays(transaction, config, userId);
    if (reason) throw refusal(reason);

    await releasePurchases(transaction, userId, services.now());
    const [user] = await transaction.delete(users).where(eq(users.id, userId)).returning();
    if (!user) return;
    await transaction
      .insert(erasedAccounts)
      .values({ idHash: hashOf(userId) })
      .onConflictDoNothing();
    await forgetMember(transaction, userId);
    await voidLinks(transaction, userId);
    await forgetRateKeys(transaction, userId);
    await forgetJobs(transaction, [{ userId }, { to: user.email }]);
    await announceSignOut(transaction, userId);
  });

  // If the database is lost, this line is all that keeps a restore from bringing the account back.
  log.child({ erasedAccount: hashOf(userId) }, { level: "info" }).info("An account was deleted");

  // The account is gone whatever the file store says. The hourly job erases what is left.
  await eraseFiles(services, { userId })
    .then(() => services.files.remove(userId, []))
    .catch((error: unknown) =>
      log.error({ error }, "A deleted account's files are not erased yet"),
    );
}

/** For accounts that a restore has brought back. */
export async function eraseAgain(services: Services): Promise<void> {
  const isErased = sql`encode(sha256(convert_to(${users.id}, 'UTF8')), 'hex') in (select id_hash from ${erasedAccounts})`;
  for (const { id } of await services.db.select({ id: users.id }).from(users).where(isErased)) {
    await eraseAccount(services, id).catch((error: unknown) => {
      // In the backup it may be the owner, or the last admin.
      if (!(error instanceof Refusal)) throw error;
      services.log.warn({ error }, "A deleted account has come back, and could not be erased");
    });
  }
}

export async function wasErased(db: Db, userId: string): Promise<boolean> {
  return (await db.$count(erasedAccounts, eq(erasedAccounts.idHash, hashOf(userId)))) > 0;
}
