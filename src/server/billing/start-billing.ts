import type { Services } from "#server/platform/services.ts";
import { openCatalogue } from "./catalogue.ts";
import { releaseDiscounts } from "./discounts.ts";
import { openPaddle } from "./paddle/adapter.ts";
import { type PaddleSettings, paddleSettings } from "./paddle/settings.ts";
import { reconcileDaily } from "./reconcile.ts";
import { reviewPurchases } from "./review-purchases.ts";
import type { Shop } from "./shop.ts";
import { storeFact } from "./store-fact.ts";
import { applyEvents, pruneEvents } from "./webhooks.ts";

export interface Billing {
  shop: Shop;
  settings: PaddleSettings;
  /** Starts the jobs. */
  schedule(): Promise<void>;
  /** Has a job look at once, rather than within the minute. */
  wake(): Promise<void>;
  /** Resolves when this process has applied every stored webhook and done what is due. */
  run(): Promise<void>;
  upkeep(): Promise<void>;
}

/** Each call runs after those before it, so it sees whatever its caller has written. */
function inTurn(work: () => Promise<void>): () => Promise<void> {
  let last = Promise.resolve();
  return () => {
    last = last.then(work, work);
    return last;
  };
}

/** Undefined without Paddle's keys. What is to be done lies in tables, and the jobs hold nothing. */
export function startBilling(services: Services): Billing | undefined {
  const { config, db, jobs, now } = services;
  const settings = paddleSettings(config);
  if (!settings) return undefined;

  const paddle = openPaddle(services, settings);
  const shop: Shop = {
    ...services,
    paddle,
    catalogue: openCatalogue(services, paddle, settings),
    async keep(answer) {
      const fact = await answer;
      await storeFact(db, fact, now());
      return fact;
    },
  };
  const apply = inTurn(() => applyEvents(services));
  const review = inTurn(() => reviewPurchases(shop));
  const run = () => apply().then(review);
  let queueEvents: ((data: object) => Promise<void>) | undefined;

  async function upkeep(): Promise<void> {
    await pruneEvents(services);
    await releaseDiscounts(db, now());
    await reconcileDaily(shop);
  }

  return {
    shop,
    settings,
    async schedule() {
      // Two queues, so that a Paddle that hangs on our calls does not hold up its own news.
      const queueReview = await jobs.queue("review-purchases", review);
      queueEvents = await jobs.queue("apply-webhooks", () => apply().then(() => queueReview({})));
      await jobs.schedule("retry-billing", "* * * * *", run);
      await jobs.schedule("reconcile-billing", "53 * * * *", upkeep);
    },
    wake: async () => queueEvents?.({}),
    run,
    upkeep,
  };
}
