import { eq } from "drizzle-orm";
import { saleProblem } from "#core/billing/actions.ts";
import { loadOwner } from "#server/billing/load-purchases.ts";
import { refusal as billingRefusal } from "#server/billing/refusals.ts";
import type { Shop } from "#server/billing/shop.ts";
import { lockBillingOf, summarise } from "#server/billing/store-fact.ts";
import { checkouts, payments } from "#server/billing/tables.ts";
import { refusal } from "./refusals.ts";

/** Gives an account a subscription that began outside its checkout, such as in Paddle's dashboard. */
export async function linkToAccount(
  shop: Shop,
  subscriptionId: string,
  userId: string,
): Promise<void> {
  const { db, paddle, keep, now } = shop;
  const { plan, priceId, createdAt } = (await keep(paddle.subscription(subscriptionId))).row;
  for await (const fact of paddle.paymentsOf(subscriptionId)) await keep(fact);
  for await (const fact of paddle.adjustmentsOf({ subscriptionId: [subscriptionId] }))
    await keep(fact);
  const [first] = await db
    .select()
    .from(payments)
    .where(eq(payments.subscriptionId, subscriptionId))
    .orderBy(payments.createdAt)
    .limit(1);
  if (!first || !plan || !priceId) throw billingRefusal("plan-unavailable");

  await db.transaction(async (transaction) => {
    await lockBillingOf(transaction, userId);
    const isLinked = eq(checkouts.subscriptionId, subscriptionId);
    if (await transaction.$count(checkouts, isLinked)) throw refusal("already-linked");
    // It would be cancelled and refunded at once, as a second one.
    const problem = saleProblem(plan, await loadOwner(transaction, userId), false);
    if (problem) throw billingRefusal(problem);
    await transaction
      .insert(checkouts)
      .values({ transactionId: first.id, subscriptionId, userId, plan, priceId, createdAt });
    await summarise(transaction, isLinked, now());
  });
}
