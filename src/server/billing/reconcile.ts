import { max } from "drizzle-orm";
import { DAY_MS } from "#core/time/durations.ts";
import type { Shop } from "./shop.ts";
import { storeFact } from "./store-fact.ts";
import { reconciliations } from "./tables.ts";

/** Far more than our clock and Paddle's can differ. */
const OVERLAP_MS = DAY_MS;

/** Reads Paddle's side, unless that was done within a day, so that a lost webhook heals. */
export async function reconcileDaily({ db, paddle, log, now }: Shop): Promise<void> {
  const [last] = await db.select({ at: max(reconciliations.startedAt) }).from(reconciliations);
  const startedAt = new Date(now());
  if (last?.at && now() < last.at.getTime() + DAY_MS) return;

  let corrected = 0;
  const since = last?.at ? new Date(last.at.getTime() - OVERLAP_MS) : undefined;
  for await (const fact of paddle.everything(since)) {
    // No webhook tells of a checkout that was only opened.
    const isUnpaid = fact.kind === "payment" && ["draft", "ready"].includes(fact.row.status);
    if (!isUnpaid && (await storeFact(db, fact, now()))) corrected += 1;
  }
  await db.insert(reconciliations).values({ startedAt, corrected }).onConflictDoNothing();
  if (corrected > 0) log.warn({ corrected }, "Paddle had changes that no webhook had brought");
}
