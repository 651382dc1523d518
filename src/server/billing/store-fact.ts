import { dequal } from "dequal";
import { and, eq, isNull, or, type SQL, sql } from "drizzle-orm";
import { firstPaymentOf, reversalOf } from "#core/billing/purchase.ts";
import { users } from "#server/accounts/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { loadPurchases, type StoredPurchase } from "./load-purchases.ts";
import type { Fact } from "./paddle/facts.ts";
import { adjustments, checkouts, payments, subscriptions } from "./tables.ts";

const TABLES = { subscription: subscriptions, payment: payments, adjustment: adjustments };

/**
 * For a transaction that changes several of a member's checkouts, or one from what it has read.
 * One lock for everyone, since whose a fact is may only be known from another being stored.
 */
export async function lockBilling(transaction: Db): Promise<void> {
  await transaction.execute(sql`select pg_advisory_xact_lock(hashtext('dagbok billing'))`);
}

/** The member's row comes first, as in every transaction that locks both. */
export async function lockBillingOf(transaction: Db, userId: string): Promise<void> {
  await transaction.select().from(users).where(eq(users.id, userId)).for("no key update");
  await lockBilling(transaction);
}

/** One purchase can make another needless, so they are all looked at. */
export async function askForReview(transaction: Db, userId: string, now: number): Promise<void> {
  await lockBilling(transaction);
  await transaction
    .update(checkouts)
    .set({ reviewAt: new Date(now) })
    .where(and(eq(checkouts.userId, userId), isNull(checkouts.closedAt)));
}

/** Whether that changed anything but the version. */
async function keepNewest(transaction: Db, { kind, row }: Fact): Promise<boolean> {
  const table = TABLES[kind];
  const [stored] = await transaction.select().from(table).where(eq(table.id, row.id));
  if (stored && stored.version >= row.version) return false;
  await transaction.insert(table).values(row).onConflictDoUpdate({ target: table.id, set: row });
  return !dequal({ ...stored, version: row.version }, row);
}

/** Only by the id of a transaction that we made. A browser can set `custom_data` as it likes. */
async function link(transaction: Db, fact: Fact): Promise<boolean> {
  if (fact.kind === "adjustment") return false;
  const [transactionId, subscriptionId] =
    fact.kind === "payment"
      ? [fact.row.id, fact.row.subscriptionId]
      : [fact.transactionId, fact.row.id];
  if (!transactionId || !subscriptionId) return false;
  const linked = await transaction
    .update(checkouts)
    .set({ subscriptionId })
    .where(and(eq(checkouts.transactionId, transactionId), isNull(checkouts.subscriptionId)))
    .returning();
  return linked.length > 0;
}

async function touchedBy(transaction: Db, fact: Fact): Promise<SQL | undefined> {
  if (fact.kind === "subscription") return eq(checkouts.subscriptionId, fact.row.id);
  const paymentId = fact.kind === "payment" ? fact.row.id : fact.row.paymentId;
  const [payment] = await transaction.select().from(payments).where(eq(payments.id, paymentId));
  return or(
    eq(checkouts.transactionId, paymentId),
    payment?.subscriptionId ? eq(checkouts.subscriptionId, payment.subscriptionId) : undefined,
  );
}

function summaryOf(purchase: StoredPurchase) {
  const first = firstPaymentOf(purchase);
  const hasOwnPrice = first?.priceId === purchase.priceId;
  const isAsOrdered = purchase.plan !== "lifetime" || hasOwnPrice;
  const isCompleted = first?.status === "completed";
  const isClosed = first?.status === "canceled" || (isCompleted && !isAsOrdered);
  // A draft that was closed can still be paid. Its trial or discount is over, but the list price holds.
  const isHonoured = (isCompleted || purchase.subscriptionId) && hasOwnPrice && !purchase.code;
  const closedHereAt = isHonoured ? null : purchase.closedAt;
  return {
    paidAt: isCompleted && isAsOrdered ? first.billedAt : null,
    closedAt: isClosed ? first.updatedAt : closedHereAt,
    reversedAt: reversalOf(purchase),
  };
}

/** Brings these checkouts in line with what is stored of them. */
export async function summarise(
  transaction: Db,
  which: SQL | undefined,
  now: number,
): Promise<void> {
  for (const purchase of await loadPurchases(transaction, which)) {
    await transaction
      .update(checkouts)
      .set({ ...summaryOf(purchase), reviewAt: new Date(now) })
      .where(eq(checkouts.transactionId, purchase.transactionId));
    if (purchase.userId) await askForReview(transaction, purchase.userId, now);
  }
}

/** The one way in for what Paddle says, by webhook or by API. True if it was news. */
export function storeFact(db: Db, fact: Fact, now: number): Promise<boolean> {
  return db.transaction(async (transaction) => {
    await lockBilling(transaction);
    const isChanged = await keepNewest(transaction, fact);
    const isLinked = await link(transaction, fact);
    if (!isChanged && !isLinked) return false;

    await summarise(transaction, await touchedBy(transaction, fact), now);
    return true;
  });
}
