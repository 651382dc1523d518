import { Hono } from "hono";
import * as z from "zod";
import { MINUTE_MS } from "#core/time/durations.ts";
import { type Books, FREE } from "./books.ts";
import { detailsJson, subscriptionJson, transactionJson, upcomingJson } from "./entities.ts";
import { dueOf, found, periodFrom, Refused, type Subscription } from "./model.ts";
import { one, page } from "./replies.ts";

const LOCKED_MS = 30 * MINUTE_MS;

const timingSchema = z.strictObject({
  effective_from: z.enum(["immediately", "next_billing_period"]),
  resume_at: z.iso.datetime().optional(),
});
const newPlanSchema = z.strictObject({
  items: z.tuple([z.strictObject({ price_id: z.string(), quantity: z.literal(1) })]),
  proration_billing_mode: z.enum(["prorated_immediately", "do_not_bill"]),
  on_payment_failure: z.literal("prevent_change"),
});
const newDiscountSchema = z.strictObject({
  discount: z
    .strictObject({ id: z.string(), effective_from: z.literal("next_billing_period") })
    .nullable(),
});
const updateSchema = z.union([
  z.strictObject({ scheduled_change: z.null() }),
  newDiscountSchema,
  newPlanSchema,
]);

export function subscriptionApi(books: Books): Hono {
  function changeable(id: string): Subscription {
    const subscription = found(books.subscriptions, id);
    const { status, period } = subscription;
    if (status === "canceled") throw new Refused(400, "subscription_update_when_canceled");
    if (period && status !== "past_due" && period.end - books.now() < LOCKED_MS) {
      throw new Refused(409, "subscription_locked_renewal");
    }
    return subscription;
  }

  function schedule(subscription: Subscription, action: "cancel" | "pause", body: unknown) {
    const { effective_from, resume_at } = timingSchema.parse(body);
    const { change, period } = subscription;
    if (change) throw new Refused(400, "subscription_locked_pending_changes");
    if (effective_from === "immediately") {
      books.stop(subscription, action === "cancel" ? "canceled" : "paused");
    } else if (period) {
      const resumeAt = resume_at ? Date.parse(resume_at) : null;
      books.change(subscription, { change: { action, at: period.end, resumeAt } });
    } else throw new Refused(400, "bad_request");
    return subscriptionJson(subscription);
  }

  /** A new period begins, less what is left of the old one. */
  function prorate(subscription: Subscription, body: z.infer<typeof newPlanSchema>) {
    const { status, period: old, customer } = subscription;
    const price = found(Object.values(books.prices), body.items[0].price_id);
    const isFree = body.proration_billing_mode === "do_not_bill";
    if (status === "past_due") throw new Refused(400, "subscription_update_when_past_due");
    if (!old || !price.cycle || (status === "trialing" && !isFree)) {
      throw new Refused(400, "bad_request");
    }
    if (isFree) return { price, period: old };
    const left = (old.end - books.now()) / (old.end - old.start);
    const owed = price.amount - Math.round(subscription.price.amount * left);
    const amounts =
      owed > 0 ? books.amountsFor(customer, owed, null) : { ...FREE, toBalance: -owed };
    return { price, period: periodFrom(books.now(), price.cycle), amounts };
  }

  return new Hono()
    .get("/", (context) => page(context, books.subscriptions.map(subscriptionJson)))
    .get("/:id", (context) => {
      const subscription = found(books.subscriptions, context.req.param("id"));
      const { customer, price, discountId, period } = subscription;
      const amounts = books.amountsFor(customer, price.amount, discountId);
      const next = period && price.cycle && periodFrom(period.end, price.cycle);
      const wantsNext = next && context.req.query("include") === "next_transaction";
      return one(context, {
        ...subscriptionJson(subscription),
        ...(wantsNext && { next_transaction: upcomingJson(price, amounts, next) }),
      });
    })
    .patch("/:id", async (context) => {
      const body = updateSchema.parse(await context.req.json());
      const subscription = changeable(context.req.param("id"));
      if ("scheduled_change" in body) books.change(subscription, { change: null });
      else if ("discount" in body) {
        if (body.discount && !found(books.discounts, body.discount.id).recurs) {
          throw new Refused(400, "subscription_one_off_discount_not_valid");
        }
        books.change(subscription, { discountId: body.discount?.id ?? null });
      } else {
        const { price, period, amounts } = prorate(subscription, body);
        if (amounts && dueOf(amounts) > 0 && subscription.customer.declines) {
          throw new Refused(400, "subscription_payment_declined");
        }
        books.change(subscription, { price, period });
        if (amounts) books.bill(subscription, "subscription_update", amounts, period);
      }
      return one(context, subscriptionJson(subscription));
    })
    .patch("/:id/preview", async (context) => {
      const body = newPlanSchema.parse(await context.req.json());
      const subscription = changeable(context.req.param("id"));
      const { price, period, amounts } = prorate(subscription, body);
      const { id: _, ...preview } = subscriptionJson({ ...subscription, price, period });
      return one(context, {
        ...preview,
        immediate_transaction: amounts ? upcomingJson(price, amounts, period) : null,
        recurring_transaction_details: detailsJson(price, { ...FREE, total: price.amount }),
      });
    })
    .post("/:id/cancel", async (context) => {
      const body: unknown = await context.req.json();
      return one(context, schedule(changeable(context.req.param("id")), "cancel", body));
    })
    .post("/:id/pause", async (context) => {
      const body: unknown = await context.req.json();
      return one(context, schedule(changeable(context.req.param("id")), "pause", body));
    })
    .post("/:id/resume", (context) => {
      const subscription = changeable(context.req.param("id"));
      if (subscription.status !== "paused") throw new Refused(400, "subscription_must_be_paused");
      books.renew(subscription);
      return one(context, subscriptionJson(subscription));
    })
    .get("/:id/update-payment-method-transaction", (context) => {
      const subscription = found(books.subscriptions, context.req.param("id"));
      const { id: subscriptionId, customer, price } = subscription;
      const origin = "subscription_payment_method_change";
      const transaction =
        books.unpaidOf(subscription) ??
        books.open({ customer, price, subscriptionId, origin, status: "ready" });
      return one(context, transactionJson(transaction));
    });
}
