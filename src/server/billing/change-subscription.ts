import { eq } from "drizzle-orm";
import { type Action, actionsOf } from "#core/billing/actions.ts";
import { endsAtOnce } from "#core/billing/duties.ts";
import type { RecurringPlan } from "#core/billing/plans.ts";
import type { Change, Preview } from "#core/billing/protocol.ts";
import { isRunning, withdrawalEndsAt } from "#core/billing/purchase.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { cancelAtPaddle } from "./cancel-at-paddle.ts";
import { loadOwner } from "./load-purchases.ts";
import { refusal } from "./refusals.ts";
import { reviewPurchases } from "./review-purchases.ts";
import type { Shop } from "./shop.ts";
import { checkouts } from "./tables.ts";

async function findRunning({ db, now }: Shop, userId: string, action: Action) {
  const owner = await loadOwner(db, userId);
  const purchase = owner.purchases.find(isRunning);
  if (!purchase?.subscription || !actionsOf(purchase, owner, now()).includes(action)) {
    throw refusal("subscription-changed");
  }
  return { ...purchase, subscription: purchase.subscription };
}

/** As Paddle has it now, since an earlier try may have worked although its answer was lost. */
async function readRunning(shop: Shop, userId: string, action: Action) {
  const { subscription } = await findRunning(shop, userId, action);
  await shop.keep(shop.paddle.subscription(subscription.id));
  return findRunning(shop, userId, action);
}

function note({ db }: Shop, id: string, values: Partial<typeof checkouts.$inferInsert>) {
  return db.update(checkouts).set(values).where(eq(checkouts.transactionId, id));
}

/** A cancellation counts from when it was asked for, even if Paddle is down or about to renew. */
async function cancel(shop: Shop, userId: string): Promise<void> {
  const askedAt = new Date(shop.now());
  const { transactionId } = await findRunning(shop, userId, "cancel");
  try {
    const { subscription } = await readRunning(shop, userId, "cancel");
    await cancelAtPaddle(shop, subscription, endsAtOnce(subscription));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await note(shop, transactionId, { cancelAskedAt: askedAt, reviewAt: askedAt });
  }
}

function monthsAfter(date: Date, months: number): string {
  const start = Temporal.Instant.fromEpochMilliseconds(date.getTime()).toZonedDateTimeISO("UTC");
  return start.add({ months }).toInstant().toString();
}

export async function changeSubscription(shop: Shop, userId: string, change: Change) {
  if (change.action === "cancel") return cancel(shop, userId);
  const { paddle, catalogue, keep } = shop;
  const { transactionId, subscription } = await readRunning(shop, userId, change.action);
  const { id, periodEndsAt, scheduledAction, plan } = subscription;

  if (change.action === "keep") {
    await note(shop, transactionId, { cancelAskedAt: null });
    if (scheduledAction) await keep(paddle.unschedule(id));
  } else if (change.action === "resume") {
    await keep(paddle.resume(id));
  } else if (change.action === "pause") {
    const { months } = change;
    await keep(
      paddle.pause(id, months && periodEndsAt ? monthsAfter(periodEndsAt, months) : undefined),
    );
  } else if (change.action === "change-plan" && change.plan !== plan) {
    await keep(paddle.changePlan(subscription, (await catalogue.priceOf(change.plan)).id));
  }
}

export async function previewPlan(
  shop: Shop,
  userId: string,
  plan: RecurringPlan,
): Promise<Preview> {
  const { subscription } = await findRunning(shop, userId, "change-plan");
  return shop.paddle.previewPlan(subscription, await shop.catalogue.priceOf(plan));
}

/** The transaction is for nothing, or for the renewal that has failed. */
export async function startMethodChange(shop: Shop, userId: string): Promise<string> {
  const { subscription } = await findRunning(shop, userId, "change-method");
  return shop.paddle.methodChange(subscription.id);
}

/** It is stored before Paddle is asked, so it is in time whatever Paddle answers. */
export async function withdraw(shop: Shop, userId: string, transactionId: string): Promise<void> {
  const { purchases } = await loadOwner(shop.db, userId);
  const purchase = purchases.find((each) => each.transactionId === transactionId);
  if (!purchase || !withdrawalEndsAt(purchase, shop.now())) throw refusal("withdrawal-closed");
  const withdrawnAt = new Date(shop.now());
  await note(shop, transactionId, { withdrawnAt, reviewAt: withdrawnAt });
  await reviewPurchases(shop, userId);
}
