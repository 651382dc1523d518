import { Hono } from "hono";
import * as z from "zod";
import type { Books } from "./books.ts";
import {
  adjustmentJson,
  customerJson,
  discountJson,
  priceJson,
  transactionJson,
} from "./entities.ts";
import { dueOf, found, newId, type Price, Refused } from "./model.ts";
import { one, page } from "./replies.ts";
import { subscriptionApi } from "./subscription-api.ts";

const LEAST_CHARGE = 70;

const customerSchema = z.strictObject({
  email: z.email(),
  custom_data: z.record(z.string(), z.string()).optional(),
});
const cycleSchema = z.object({
  interval: z.enum(["day", "month", "year"]),
  frequency: z.int().min(1),
});
const ownPriceSchema = z
  .object({
    product_id: z.string(),
    description: z.string(),
    unit_price: z.object({ amount: z.string(), currency_code: z.literal("USD") }),
    billing_cycle: cycleSchema,
    trial_period: cycleSchema,
    tax_mode: z.string(),
  })
  .transform(
    ({ unit_price, billing_cycle: cycle, trial_period: trial, tax_mode: taxMode }): Price => ({
      id: newId("pri"),
      amount: Number(unit_price.amount),
      cycle,
      trial,
      taxMode,
    }),
  );
const orderSchema = z.strictObject({
  customer_id: z.string(),
  currency_code: z.literal("USD").optional(),
  discount_id: z.string().optional(),
  items: z.tuple([z.object({ price_id: z.string().optional(), price: ownPriceSchema.optional() })]),
});
const discountSchema = z
  .strictObject({
    code: z
      .string()
      .regex(/^[a-z\d]{1,32}$/i)
      .optional(),
    description: z.string().min(1),
    type: z.literal("percentage"),
    amount: z.string(),
    recur: z.boolean(),
    enabled_for_checkout: z.boolean(),
    usage_limit: z.int().nullish(),
    expires_at: z.iso.datetime().nullish(),
  })
  .transform((given) => ({
    code: given.code ?? null,
    recurs: given.recur,
    description: given.description,
    percentage: Number(given.amount),
    isTypable: given.enabled_for_checkout,
    limit: given.usage_limit ?? null,
    expiresAt: given.expires_at ?? null,
  }));
const archiveSchema = z.strictObject({ status: z.literal("archived"), code: z.null() });
const refundSchema = z
  .strictObject({
    action: z.literal("refund"),
    transaction_id: z.string(),
    reason: z.string().min(1),
    type: z.literal("full").optional(),
    items: z.tuple([z.object({ item_id: z.string(), amount: z.string() })]).optional(),
  })
  .refine(({ type, items }) => (type === "full") !== (items !== undefined));

/** The part of Paddle's API that Dagbók calls. It refuses whatever it was not written for. */
export function paddleApi(books: Books): Hono {
  const { customers, discounts, transactions, adjustments } = books;
  return new Hono()
    .route("/subscriptions", subscriptionApi(books))
    .get("/prices/:id", (context) =>
      one(context, priceJson(found(Object.values(books.prices), context.req.param("id")))),
    )
    .get("/customers", (context) => page(context, customers.map(customerJson)))
    .get("/customers/:id", (context) =>
      one(context, customerJson(found(customers, context.req.param("id")))),
    )
    .post("/customers", async (context) => {
      const { email, custom_data } = customerSchema.parse(await context.req.json());
      const known = customers.find((each) => each.email === email);
      if (known) {
        const detail = `customer email ${email} conflicts with customer of id ${known.id}`;
        throw new Refused(409, "customer_already_exists", detail);
      }
      const customer = {
        ...books.entity("ctm"),
        email,
        customData: custom_data ?? null,
        status: "active",
        credit: 0,
        declines: false,
      };
      customers.push(customer);
      return one(context, customerJson(customer), 201);
    })
    .patch("/customers/:id", async (context) => {
      const values = z.strictObject({ status: z.string() }).parse(await context.req.json());
      return one(
        context,
        customerJson(Object.assign(found(customers, context.req.param("id")), values)),
      );
    })
    .get("/discounts", (context) => page(context, discounts.map(discountJson)))
    .post("/discounts", async (context) => {
      const terms = discountSchema.parse(await context.req.json());
      if (terms.code && discounts.some(({ code }) => code === terms.code)) {
        throw new Refused(409, "discount_code_conflict");
      }
      const discount = { ...books.entity("dsc"), ...terms, status: "active" as const, uses: 0 };
      discounts.push(discount);
      return one(context, discountJson(discount), 201);
    })
    .patch("/discounts/:id", async (context) => {
      const terms = discountSchema.or(archiveSchema).parse(await context.req.json());
      return one(
        context,
        discountJson(Object.assign(found(discounts, context.req.param("id")), terms)),
      );
    })
    .get("/transactions", (context) => page(context, transactions.map(transactionJson)))
    .post("/transactions", async (context) => {
      const order = orderSchema.parse(await context.req.json());
      const { customer_id, discount_id: discountId = null, items } = order;
      const price = items[0].price ?? found(Object.values(books.prices), items[0].price_id);
      const customer = found(customers, customer_id);
      if (customer.status !== "active") throw new Refused(400, "bad_request");
      const amounts = books.amountsFor(customer, price.trial ? 0 : price.amount, discountId);
      if (dueOf(amounts) > 0 && dueOf(amounts) < LEAST_CHARGE) {
        throw new Refused(400, "transaction_balance_less_than_charge_limit");
      }
      const transaction = books.open({ customer, price, discountId, origin: "api", ...amounts });
      return one(context, transactionJson(transaction), 201);
    })
    .get("/transactions/:id", (context) =>
      one(context, transactionJson(found(transactions, context.req.param("id")))),
    )
    .patch("/transactions/:id", async (context) => {
      z.strictObject({ status: z.literal("canceled") }).parse(await context.req.json());
      const transaction = found(transactions, context.req.param("id"));
      if (transaction.status === "draft") {
        throw new Refused(400, "transaction_invalid_status_change");
      }
      if (transaction.status !== "ready") throw new Refused(400, "transaction_immutable");
      books.settle(transaction, "canceled");
      return one(context, transactionJson(transaction));
    })
    .get("/transactions/:id/invoice", (context) => {
      const { id } = found(transactions, context.req.param("id"));
      return one(context, { url: new URL(`/checkout/${id}/invoice`, context.req.url).href });
    })
    .get("/adjustments", (context) => page(context, adjustments.map(adjustmentJson)))
    .post("/adjustments", async (context) => {
      const { transaction_id, reason, items } = refundSchema.parse(await context.req.json());
      const transaction = found(transactions, transaction_id);
      const earlier = adjustments.filter(
        (each) => each.transaction === transaction && each.status !== "rejected",
      );
      const amount = items ? Number(items[0].amount) : dueOf(transaction);
      if (transaction.status !== "completed") {
        throw new Refused(400, "adjustment_transaction_invalid_status_for_refund");
      }
      if (earlier.some(({ status }) => status === "pending_approval")) {
        throw new Refused(400, "adjustment_pending_refund_request");
      }
      if (earlier.reduce((sum, each) => sum + each.amount, amount) > dueOf(transaction)) {
        throw new Refused(400, "adjustment_total_amount_above_remaining_allowed");
      }
      return one(
        context,
        adjustmentJson(books.adjust(transaction_id, "refund", amount, reason)),
        201,
      );
    });
}
