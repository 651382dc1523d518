import { sql } from "drizzle-orm";
import type { Db } from "#server/platform/database/database.ts";
import { verifications } from "./tables.ts";

/**
 * Ends what has been begun in a member's name: mailed links, and sign-ins that are half done.
 * Better Auth keeps the id as a row's value, or somewhere in its JSON.
 */
export async function voidLinks(db: Db, userId: string): Promise<void> {
  await db.delete(verifications).where(sql`strpos(${verifications.value}, ${userId}) > 0`);
}
