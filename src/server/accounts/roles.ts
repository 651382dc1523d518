import { asc, notExists, sql } from "drizzle-orm";
import type { Config } from "#server/platform/config.ts";
import type { Db } from "#server/platform/database/database.ts";
import { userRoles, users } from "./tables.ts";

/** Anyone can sign up under any address, so it counts only once verified. */
export function isOwner(user: { email: string; emailVerified: boolean }, config: Config): boolean {
  return user.emailVerified && user.email === config.OWNER_EMAIL;
}

/** One statement, so two sign-ups at once still make one admin. */
export async function makeFirstAccountAdmin(db: Db): Promise<void> {
  await db
    .insert(userRoles)
    .select(
      db
        .select({
          userId: users.id,
          role: sql<"admin">`'admin'`.as("role"),
          assignedAt: users.createdAt,
        })
        .from(users)
        .where(notExists(db.select().from(userRoles)))
        .orderBy(asc(users.createdAt), asc(users.id))
        .limit(1),
    )
    .onConflictDoNothing();
}
