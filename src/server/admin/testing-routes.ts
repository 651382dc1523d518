import { eq, sql } from "drizzle-orm";
import { PAYING_STATUSES } from "#core/access/access.ts";
import * as api from "#core/admin/billing.ts";
import { lifetimeSince } from "#core/billing/duties.ts";
import { isOpen, isRunning } from "#core/billing/purchase.ts";
import { loadOwner } from "#server/billing/load-purchases.ts";
import { refreshPurchase } from "#server/billing/refresh-purchase.ts";
import { redemptions } from "#server/billing/tables.ts";
import { DONE } from "#server/platform/done.ts";
import { type AppContext, type Route, viewerOf } from "#server/platform/http/route.ts";
import { adminAction, type Desk, shopOf } from "./desk.ts";
import { findUser, idOfEmail } from "./find-user.ts";
import { linkToAccount } from "./link-subscription.ts";
import { subscriptionListing } from "./listings.ts";
import { readRows } from "./sql.ts";
import { sendTestWebhook } from "./test-webhook.ts";

export function testingRoutes(desk: Desk): Route[] {
  const { db, config, billing } = desk;
  const aboutEmail = async ({ email }: { email?: string }) => ({
    userId: email && (await idOfEmail(db, email)),
  });
  const namedOrOwn = async (context: AppContext, email: string | undefined) =>
    findUser(db, email ? await idOfEmail(db, email) : viewerOf(context).id);

  return [
    adminAction(desk, api.testWebhook, {
      summary: "Send this server a signed test event, which is stored and grants nothing",
      act: (_body, context) => sendTestWebhook(desk, context.env.incoming.socket.localPort),
    }),
    adminAction(desk, api.checkStatus, {
      summary: "The admin's own standing, and the plans that Paddle has",
      async act(_body, context) {
        const { id, createdAt } = await findUser(db, viewerOf(context).id);
        const owner = await loadOwner(db, id);
        const subscription = owner.purchases.find(isRunning)?.subscription;
        const used = await db.select().from(redemptions).where(eq(redemptions.userId, id));
        const plans = [];
        for (const [plan, priceId] of Object.entries(billing?.settings.priceIds ?? {})) {
          if (!priceId) continue;
          const { unitPrice } = await shopOf(desk).paddle.price(priceId);
          plans.push({ plan, amount: Number(unitPrice.amount), currency: unitPrice.currencyCode });
        }
        return {
          subscription: subscription?.id ?? null,
          hasActiveSubscription: PAYING_STATUSES.includes(subscription?.status ?? ""),
          isAdmin: viewerOf(context).admin,
          isEarlyUser: createdAt.getTime() < Date.parse(config.EARLY_USER_BEFORE),
          hasLifetimeAccess: Number.isFinite(lifetimeSince(owner)),
          plans,
          userCoupons: used.map(({ code }) => code),
        };
      },
    }),
    adminAction(desk, api.linkSubscription, {
      summary: "Give an account a subscription of Paddle's that belongs to none",
      note: async (body) => ({ ...(await aboutEmail(body)), detail: body.subscriptionId }),
      async act({ subscriptionId, email }, context) {
        await linkToAccount(shopOf(desk), subscriptionId, (await namedOrOwn(context, email)).id);
        return DONE;
      },
    }),
    adminAction(desk, api.lookUpSubscription, {
      summary: "An account's running subscription, read afresh from Paddle",
      note: aboutEmail,
      async act({ email }, context) {
        const { id } = await namedOrOwn(context, email);
        for (const purchase of (await loadOwner(db, id)).purchases) {
          if (isOpen(purchase) || isRunning(purchase))
            await refreshPurchase(shopOf(desk), purchase);
        }
        const isTheirs = sql`status <> 'canceled' and id in (select subscription_id from checkouts where user_id = ${id})`;
        const [subscription = null] = await readRows(db, subscriptionListing(isTheirs));
        return { subscription };
      },
    }),
  ];
}
