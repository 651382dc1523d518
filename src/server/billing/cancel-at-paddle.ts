import type { Subscription } from "#core/billing/purchase.ts";
import type { Shop } from "./shop.ts";

/** Paddle refuses a cancellation while another change is scheduled. */
export async function cancelAtPaddle(
  { paddle, keep }: Shop,
  { id, scheduledAction }: Subscription,
  atOnce: boolean,
): Promise<void> {
  if (scheduledAction) await keep(paddle.unschedule(id));
  await keep(paddle.cancel(id, atOnce));
}
