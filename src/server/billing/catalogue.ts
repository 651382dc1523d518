import type { Price } from "@paddle/paddle-node-sdk";
import { PLANS, type Plan, priceProblem } from "#core/billing/plans.ts";
import { MINUTE_MS } from "#core/time/durations.ts";
import type { Services } from "#server/platform/services.ts";
import type { PaddleAdapter } from "./paddle/adapter.ts";
import { causeOf } from "./paddle/call.ts";
import type { PaddleSettings } from "./paddle/settings.ts";
import { refusal } from "./refusals.ts";

const FRESH_MS = 10 * MINUTE_MS;
const AFTER_FAILURE_MS = 15_000;

type Prices = Map<Plan, Price>;

/** The prices as Paddle has them, so that what the pages show is what gets charged. */
export function openCatalogue(
  { log, now }: Pick<Services, "log" | "now">,
  paddle: PaddleAdapter,
  { priceIds }: PaddleSettings,
) {
  let known: Promise<Prices> = Promise.resolve(new Map());
  let freshUntil = Number.NEGATIVE_INFINITY;

  async function load(): Promise<Prices> {
    const prices: Prices = new Map();
    for (const plan of PLANS) {
      const id = priceIds[plan];
      if (!id) continue;
      const price = await paddle.price(id).catch((error: unknown) => {
        // One mistyped id must not stop the sale of the other plans.
        if (!causeOf(error)?.code.endsWith("not_found")) throw error;
      });
      const problem = price ? priceProblem(plan, price) : "does not exist";
      if (problem) log.error({ plan, problem }, "A price at Paddle is not fit to sell");
      else if (price) prices.set(plan, price);
    }
    return prices;
  }

  /** Visitors ask for these, so an outage must not become a call to Paddle for each of them. */
  function all(): Promise<Prices> {
    if (now() < freshUntil) return known;
    freshUntil = now() + FRESH_MS;
    const last = known;
    known = load().catch(() => {
      freshUntil = now() + AFTER_FAILURE_MS;
      return last;
    });
    return known;
  }

  return {
    all,
    async priceOf(plan: Plan): Promise<Price> {
      const price = (await all()).get(plan);
      if (!price) throw refusal("plan-unavailable");
      return price;
    },
  };
}
