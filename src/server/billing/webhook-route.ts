import { BILLING_PATHS } from "#core/billing/protocol.ts";
import { readBytes } from "#server/platform/http/read-body.ts";
import type { Route } from "#server/platform/http/route.ts";
import type { Services } from "#server/platform/services.ts";
import { isSigned } from "./paddle/signature.ts";
import { refusal } from "./refusals.ts";
import type { Billing } from "./start-billing.ts";
import { storeEvent } from "./webhooks.ts";

/** Paddle waits five seconds, so this only stores the event. */
export function webhookRoute(services: Services, billing: Billing | undefined): Route {
  return {
    method: "POST",
    path: BILLING_PATHS.webhook,
    summary: "An event from Paddle, signed in the Paddle-Signature header",
    maxBytes: 1024 * 1024,
    async handle(context) {
      const body = await readBytes(context.req);
      if (!billing) throw refusal("payments-off");
      const isGenuine = isSigned(context.req.header("Paddle-Signature") ?? "", body, {
        secrets: billing.settings.webhookSecrets,
        now: services.now(),
        windowSeconds: services.config.PADDLE_WEBHOOK_SECONDS,
      });
      if (!isGenuine) {
        services.log.warn("A webhook was refused for its signature");
        throw refusal("bad-signature");
      }
      await storeEvent(services, body);
      await billing.wake();
      return context.json({ received: true });
    },
  };
}
