import { and, eq, or } from "drizzle-orm";
import type { Config } from "#server/platform/config.ts";
import type { Db } from "#server/platform/database/database.ts";
import { isOwner } from "./roles.ts";
import { userRoles, users } from "./tables.ts";

const IS_ADMIN = eq(userRoles.role, "admin");

export async function grantAdmin(db: Db, userId: string): Promise<void> {
  await db.insert(userRoles).values({ userId, role: "admin" }).onConflictDoNothing();
}

/** Those with the role, and the owner, who needs none. */
export async function listAdmins(db: Db, config: Config) {
  const rows = await db
    .select({ user: users, role: userRoles.role })
    .from(users)
    .leftJoin(userRoles, and(eq(userRoles.userId, users.id), IS_ADMIN))
    .where(or(IS_ADMIN, eq(users.email, config.OWNER_EMAIL ?? "")));
  return rows.filter(({ user, role }) => role || isOwner(user, config)).map(({ user }) => user);
}

/** Call it in the transaction that takes the role or the account away. */
export async function whyAdminStays(transaction: Db, config: Config, userId: string) {
  // Without the lock, two admins could each see the other and both step down.
  await transaction.select().from(userRoles).orderBy(userRoles.userId).for("update");
  const admins = await listAdmins(transaction, config);
  const admin = admins.find(({ id }) => id === userId);
  if (!admin) return undefined;
  if (isOwner(admin, config)) return "owner";
  return admins.length === 1 ? "last-admin" : undefined;
}

export type Revocation = "revoked" | "not-admin" | "owner" | "last-admin";

export function revokeAdmin(db: Db, config: Config, userId: string): Promise<Revocation> {
  return db.transaction(async (transaction) => {
    const reason = await whyAdminStays(transaction, config, userId);
    if (reason) return reason;
    const removed = await transaction
      .delete(userRoles)
      .where(and(eq(userRoles.userId, userId), IS_ADMIN))
      .returning();
    return removed.length > 0 ? "revoked" : "not-admin";
  });
}
