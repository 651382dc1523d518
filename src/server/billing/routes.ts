import * as z from "zod/mini";
import {
  BILLING_PATHS,
  changeSchema,
  discountSchema,
  invoiceSchema,
  newPlanSchema,
  offerSchema,
  orderSchema,
  overviewSchema,
  previewSchema,
  transactionSchema,
  typedCodeSchema,
} from "#core/billing/protocol.ts";
import { chargesOf, isOpen, isRunning } from "#core/billing/purchase.ts";
import { DONE, doneSchema } from "#server/platform/done.ts";
import { rateCounter, refuseFor } from "#server/platform/http/rate-limit.ts";
import {
  type AppContext,
  getRoute,
  postRoute,
  type Route,
  viewerOf,
} from "#server/platform/http/route.ts";
import type { Services } from "#server/platform/services.ts";
import {
  changeSubscription,
  previewPlan,
  startMethodChange,
  withdraw,
} from "./change-subscription.ts";
import { checkDiscount } from "./discounts.ts";
import { loadOwner } from "./load-purchases.ts";
import { loadOverview } from "./overview.ts";
import { redeemCode } from "./redeem-code.ts";
import { refreshPurchase } from "./refresh-purchase.ts";
import { codeRefusal, refusal } from "./refusals.ts";
import type { Shop } from "./shop.ts";
import type { Billing } from "./start-billing.ts";
import { startCheckout } from "./start-checkout.ts";
import { webhookRoute } from "./webhook-route.ts";

const GUESSES = { requests: 20, minutes: 15 };
/** Paddle allows the whole install 240 calls a minute. */
const PADDLE_CALLS = { requests: 30, minutes: 15 };

export function billingRoutes(services: Services, billing: Billing | undefined): Route[] {
  const { db, now } = services;
  const paddle = billing?.shop.paddle;
  const countGuess = rateCounter(services, "code-guesses", GUESSES);
  const overview = (context: AppContext) => loadOverview(services, paddle, viewerOf(context));

  function shop(): Shop {
    if (!billing) throw refusal("payments-off");
    return billing.shop;
  }

  /** Counted for the account too, since addresses are easy to change. */
  async function guess(context: AppContext, typed: string) {
    const userId = viewerOf(context).id;
    refuseFor(context, await countGuess(userId));
    return { userId, typed, now: now() };
  }

  return [
    postRoute({
      path: "/api/v1/codes/redeem",
      summary: "Redeem a trial or lifetime code",
      rateLimit: GUESSES,
      body: typedCodeSchema,
      answer: doneSchema,
      async act(context, { code }) {
        const isSubscribed = viewerOf(context).access?.reason === "subscription";
        const problem = await redeemCode(db, await guess(context, code), isSubscribed);
        if (problem) throw codeRefusal(problem);
        return DONE;
      },
    }),
    postRoute({
      path: BILLING_PATHS.discount,
      summary: "What a discount code would take off the member's first payment",
      rateLimit: GUESSES,
      body: typedCodeSchema,
      answer: discountSchema,
      async act(context, { code: typed }) {
        const attempt = await guess(context, typed);
        const { code, percentage } = await checkDiscount(shop().db, attempt, { hold: false });
        return { code, percentage };
      },
    }),
    getRoute({
      path: BILLING_PATHS.offer,
      summary: "The plans on sale, and what a browser needs to open checkout",
      answer: offerSchema,
      act: async () => ({
        checkout: billing?.settings.checkout ?? null,
        prices: [...((await billing?.shop.catalogue.all()) ?? [])].map(([plan, price]) => ({
          plan,
          amount: Number(price.unitPrice.amount),
        })),
      }),
    }),
    getRoute({
      path: BILLING_PATHS.overview,
      summary: "The member's subscription, payments and withdrawals",
      // It is polled, and now and then asks Paddle for the next charge.
      rateLimit: { requests: 600, minutes: 15 },
      answer: overviewSchema,
      act: overview,
    }),
    postRoute({
      path: BILLING_PATHS.refresh,
      summary: "The same after asking Paddle, for when a webhook is slow",
      rateLimit: PADDLE_CALLS,
      body: z.object({}),
      answer: overviewSchema,
      async act(context) {
        for (const purchase of (await loadOwner(db, viewerOf(context).id)).purchases) {
          if (isOpen(purchase) || isRunning(purchase)) await refreshPurchase(shop(), purchase);
        }
        return overview(context);
      },
    }),
    postRoute({
      path: BILLING_PATHS.checkout,
      summary: "Make the transaction with which the member buys a plan",
      rateLimit: GUESSES,
      body: orderSchema,
      answer: transactionSchema,
      async act(context, order) {
        if (order.code) await guess(context, order.code);
        return { transactionId: await startCheckout(shop(), viewerOf(context), order) };
      },
    }),
    postRoute({
      path: BILLING_PATHS.change,
      summary: "Cancel, keep, pause or resume the subscription, or change its plan",
      rateLimit: PADDLE_CALLS,
      body: changeSchema,
      answer: overviewSchema,
      async act(context, change) {
        await changeSubscription(shop(), viewerOf(context).id, change);
        return overview(context);
      },
    }),
    postRoute({
      path: BILLING_PATHS.preview,
      summary: "What changing the plan would cost",
      rateLimit: PADDLE_CALLS,
      body: newPlanSchema,
      answer: previewSchema,
      act: (context, { plan }) => previewPlan(shop(), viewerOf(context).id, plan),
    }),
    postRoute({
      path: BILLING_PATHS.method,
      summary: "The transaction with which the member changes their payment method",
      rateLimit: PADDLE_CALLS,
      body: z.object({}),
      answer: transactionSchema,
      act: async (context) => ({
        transactionId: await startMethodChange(shop(), viewerOf(context).id),
      }),
    }),
    postRoute({
      path: BILLING_PATHS.withdraw,
      summary: "Withdraw from a purchase within 14 days of its first charge",
      rateLimit: PADDLE_CALLS,
      body: transactionSchema,
      answer: overviewSchema,
      async act(context, { transactionId }) {
        await withdraw(shop(), viewerOf(context).id, transactionId);
        return overview(context);
      },
    }),
    postRoute({
      path: BILLING_PATHS.invoice,
      summary: "An address for one of the member's invoices, which works for an hour",
      rateLimit: PADDLE_CALLS,
      body: transactionSchema,
      answer: invoiceSchema,
      async act(context, { transactionId }) {
        const { purchases } = await loadOwner(db, viewerOf(context).id);
        const charges = purchases.flatMap((purchase) => chargesOf(purchase));
        if (!charges.some(({ id }) => id === transactionId)) throw refusal("no-invoice");
        return { url: await shop().paddle.invoiceUrl(transactionId) };
      },
    }),
    webhookRoute(services, billing),
  ];
}
