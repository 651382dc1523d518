import { and, eq, inArray, or, type SQL } from "drizzle-orm";
import type { Db } from "#server/platform/database/database.ts";
import { adjustments, checkouts, payments, redemptions, subscriptions } from "./tables.ts";

/** Oldest first. */
export async function loadPurchases(db: Db, which: SQL | undefined) {
  const rows = await db
    .select()
    .from(checkouts)
    .leftJoin(subscriptions, eq(subscriptions.id, checkouts.subscriptionId))
    .where(which)
    .orderBy(checkouts.createdAt, checkouts.transactionId);
  if (rows.length === 0) return [];

  const firstIds = rows.map((row) => row.checkouts.transactionId);
  const subscriptionIds = rows.flatMap((row) => row.checkouts.subscriptionId ?? []);
  const paid = await db
    .select()
    .from(payments)
    .where(or(inArray(payments.id, firstIds), inArray(payments.subscriptionId, subscriptionIds)))
    .orderBy(payments.billedAt, payments.id);
  const paidIds = paid.map(({ id }) => id);
  const returned = await db
    .select()
    .from(adjustments)
    .where(inArray(adjustments.paymentId, paidIds));

  return rows.map(({ checkouts: checkout, subscriptions: subscription }) => ({
    ...checkout,
    subscription,
    payments: paid
      .filter(
        ({ id, subscriptionId }) =>
          id === checkout.transactionId ||
          (subscriptionId !== null && subscriptionId === checkout.subscriptionId),
      )
      .map((payment) => ({
        ...payment,
        adjustments: returned.filter(({ paymentId }) => paymentId === payment.id),
      })),
  }));
}

export type StoredPurchase = Awaited<ReturnType<typeof loadPurchases>>[number];

export async function loadOwner(db: Db, userId: string) {
  const [free] = await db
    .select()
    .from(redemptions)
    .where(and(eq(redemptions.userId, userId), eq(redemptions.type, "free")));
  const purchases = await loadPurchases(db, eq(checkouts.userId, userId));
  return { purchases, freeSince: free?.redeemedAt ?? null };
}

export type StoredOwner = Awaited<ReturnType<typeof loadOwner>>;
