import { eq, or } from "drizzle-orm";
import * as api from "#core/admin/billing.ts";
import { createCode } from "#server/billing/create-code.ts";
import { checkouts, payments } from "#server/billing/tables.ts";
import { DONE } from "#server/platform/done.ts";
import type { Route } from "#server/platform/http/route.ts";
import { changeAtPaddle } from "./change-billing.ts";
import { adminAction, adminRead, type Desk, shopOf } from "./desk.ts";
import {
  codeListing,
  paymentListing,
  subscriptionListing,
  subscriptionsFound,
} from "./listings.ts";
import { readTakings } from "./read-money.ts";
import { refund } from "./refund.ts";
import { removeCode } from "./remove-code.ts";
import { readPage } from "./sql.ts";

export function billingAdminRoutes(desk: Desk): Route[] {
  const { db, billing } = desk;

  /** By the id of a subscription or of a payment. */
  async function buyerOf(id: string): Promise<string | undefined> {
    const [payment] = await db.select().from(payments).where(eq(payments.id, id));
    const [checkout] = await db
      .select()
      .from(checkouts)
      .where(
        or(
          eq(checkouts.transactionId, id),
          eq(checkouts.subscriptionId, payment?.subscriptionId ?? id),
        ),
      );
    return checkout?.userId ?? undefined;
  }

  return [
    adminRead(api.readRevenue, "Revenue, subscribers and churn", () => readTakings(desk)),
    adminRead(api.listSubscriptions, "A page of subscriptions", (query) =>
      readPage(db, subscriptionListing(subscriptionsFound(query.search)), query),
    ),
    adminAction(desk, api.changeSubscription, {
      summary: "Cancel, pause, resume or refund a subscription, or change its discount",
      note: async ({ subscriptionId, action, ...choices }) => ({
        userId: await buyerOf(subscriptionId),
        detail: [
          action,
          subscriptionId,
          ...Object.entries(choices).map((pair) => pair.join("=")),
        ].join(" "),
      }),
      act: (change) => changeAtPaddle(shopOf(desk), change).then(() => DONE),
    }),
    adminRead(api.listPayments, "A page of transactions", (query) =>
      readPage(db, paymentListing(query.search), query),
    ),
    adminAction(desk, api.refundPayment, {
      summary: "Refund what is left of one payment",
      note: async ({ transactionId }) => ({
        userId: await buyerOf(transactionId),
        detail: transactionId,
      }),
      act: ({ transactionId }) => refund(shopOf(desk), transactionId).then(() => DONE),
    }),
    adminRead(api.listCodes, "A page of codes", (query) =>
      readPage(db, codeListing(query.search), query),
    ),
    adminAction(desk, api.addCode, {
      summary: "Make a trial, lifetime or discount code. A discount is mirrored to Paddle",
      note: ({ code, type }) => ({ detail: `${code.toUpperCase()} ${type}` }),
      act: (code) => createCode(desk, billing?.shop.paddle, code),
    }),
    adminAction(desk, api.deleteCode, {
      summary: "Delete a code. What it has granted stays",
      note: ({ code }) => ({ detail: code }),
      act: ({ code }) => removeCode(db, billing?.shop, code).then(() => DONE),
    }),
  ];
}
