import { isNull } from "drizzle-orm";
import { expect } from "vitest";
import * as z from "zod";
import { dutiesOf } from "#core/billing/duties.ts";
import { loadPurchases } from "#server/billing/load-purchases.ts";
import { checkouts } from "#server/billing/tables.ts";
import { applyEvents } from "#server/billing/webhooks.ts";
import { bodyOf } from "#tests/support/client.ts";
import type { Member } from "#tests/support/member.ts";

export const billingSchema = z.object({
  /** What Settings shows, before and after the webhooks that were stored and not yet applied. */
  overview: z.looseObject({}),
  afterWebhooks: z.looseObject({}),
  /** The subscriptions of deleted accounts that Paddle has yet to cancel. */
  toCancel: z.array(z.string()),
});

export async function expectBilling(member: Member, expected: z.infer<typeof billingSchema>) {
  const { services } = member.server;
  const overview = async () => bodyOf(await member.get("/api/v1/billing"));
  expect(await overview()).toMatchObject(expected.overview);
  await applyEvents(services);
  expect(await overview()).toMatchObject(expected.afterWebhooks);

  const toCancel = (await loadPurchases(services.db, isNull(checkouts.userId)))
    .filter(({ reviewAt }) => reviewAt !== null)
    .flatMap((purchase) =>
      dutiesOf(purchase, { purchases: [purchase], freeSince: null }, services.now()),
    )
    .flatMap((duty) => (duty.do === "cancel" ? duty.subscription.id : []));
  expect(toCancel).toEqual(expected.toCancel);
}
