import { eq } from "drizzle-orm";
import { users } from "#server/accounts/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { refusal } from "./refusals.ts";

export async function findUser(db: Db, userId: string | undefined) {
  const [user] = await db
    .select()
    .from(users)
    .where(eq(users.id, userId ?? ""));
  if (!user) throw refusal("no-user");
  return user;
}

export async function idOfEmail(db: Db, email: string): Promise<string | undefined> {
  const [user] = await db.select().from(users).where(eq(users.email, email.toLowerCase()));
  return user?.id;
}
