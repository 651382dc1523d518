import { randomBytes } from "node:crypto";
import { eq } from "drizzle-orm";
import { CURRENCY, MONTHLY_CENTS } from "#core/billing/plans.ts";
import { BILLING_PATHS } from "#core/billing/protocol.ts";
import { DAY_MS } from "#core/time/durations.ts";
import { sign } from "#server/billing/paddle/signature.ts";
import { refusal } from "#server/billing/refusals.ts";
import { webhookEvents } from "#server/billing/tables.ts";
import { TEST_EVENT_PREFIX } from "#server/billing/webhooks.ts";
import type { Desk } from "./desk.ts";

const PATIENCE_MS = 10_000;

function testEvent(now: number) {
  const id = (prefix: string) => prefix + randomBytes(13).toString("hex");
  const [moment, later] = [now, now + 30 * DAY_MS].map((time) => new Date(time).toISOString());
  const billing_cycle = { interval: "month", frequency: 1 };
  const unit_price = { amount: String(MONTHLY_CENTS), currency_code: CURRENCY };
  const price = {
    id: id("pri_"),
    description: "Test",
    product_id: id("pro_"),
    billing_cycle,
    unit_price,
  };
  return {
    event_id: id(TEST_EVENT_PREFIX),
    event_type: "subscription.created",
    occurred_at: moment,
    data: {
      id: id("sub_"),
      status: "active",
      customer_id: id("ctm_"),
      currency_code: CURRENCY,
      created_at: moment,
      updated_at: moment,
      custom_data: { test: true },
      billing_cycle,
      items: [{ price, quantity: 1 }],
      current_billing_period: { starts_at: moment, ends_at: later },
    },
  };
}

/** Posts to this process's own port, once with a dummy signature and once with a true one. */
export async function sendTestWebhook({ db, now, billing }: Desk, port: number | undefined) {
  const secret = billing?.settings.webhookSecrets[0];
  if (!secret) throw refusal("payments-off");
  const event = testEvent(now());
  const body = JSON.stringify(event);

  async function post(signature: string): Promise<number> {
    const response = await fetch(`http://localhost:${port}${BILLING_PATHS.webhook}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", "Paddle-Signature": signature },
      body,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    await response.arrayBuffer();
    return response.status;
  }

  const isForgeryRefused = (await post(sign(body, "a dummy secret", now()))) === 401;
  const status = await post(sign(body, secret, now()));
  const isStored = (await db.$count(webhookEvents, eq(webhookEvents.id, event.event_id))) > 0;
  return { eventId: event.event_id, status, isStored, isForgeryRefused };
}
