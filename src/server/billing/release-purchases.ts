import { eq } from "drizzle-orm";
import type { Db } from "#server/platform/database/database.ts";
import { lockBillingOf } from "./store-fact.ts";
import { checkouts } from "./tables.ts";

/**
 * For the transaction that erases an account. The rows that it leaves have the subscription
 * cancelled and an open checkout closed, however long Paddle or this server is down.
 */
export async function releasePurchases(transaction: Db, userId: string, now: number) {
  await lockBillingOf(transaction, userId);
  await transaction
    .update(checkouts)
    .set({ userId: null, erasedAt: new Date(now), reviewAt: new Date(now) })
    .where(eq(checkouts.userId, userId));
}
