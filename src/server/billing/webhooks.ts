import { and, eq, isNull, lt, lte } from "drizzle-orm";
import * as z from "zod";
import { DAY_MS } from "#core/time/durations.ts";
import type { Services } from "#server/platform/services.ts";
import { retryAt } from "./backoff.ts";
import { factOfEvent, withoutPersonalData } from "./paddle/facts.ts";
import { refusal } from "./refusals.ts";
import { storeFact } from "./store-fact.ts";
import { webhookEvents } from "./tables.ts";

const KEPT_MS = 90 * DAY_MS;
const BATCH = 100;
/** Of the events that the console sends. They are stored and never applied. */
export const TEST_EVENT_PREFIX = "test_";

const eventSchema = z.object({
  event_id: z.string().regex(/^\w{1,100}$/),
  event_type: z.string().regex(/^[\w.]{1,100}$/),
  occurred_at: z.iso.datetime(),
  data: z.looseObject({}),
});

function readEvent(body: Uint8Array) {
  try {
    return eventSchema.parse(JSON.parse(new TextDecoder().decode(body)));
  } catch {
    throw refusal("not-an-event");
  }
}

/** For a body whose signature is checked. A repeat is dropped. */
export async function storeEvent({ db, now }: Services, body: Uint8Array): Promise<void> {
  const { event_id: id, event_type: type, occurred_at: occurredAt, data } = readEvent(body);
  const receivedAt = new Date(now());
  await db
    .insert(webhookEvents)
    .values({
      id,
      type,
      occurredAt,
      data: withoutPersonalData(data),
      receivedAt,
      dueAt: id.startsWith(TEST_EVENT_PREFIX) ? null : receivedAt,
    })
    .onConflictDoNothing();
}

async function apply({ db, log, now }: Services, event: typeof webhookEvents.$inferSelect) {
  const attempts = event.attempts + 1;
  let dueAt: Date | null = null;
  try {
    const fact = factOfEvent(event);
    if (fact) await storeFact(db, fact, now());
    if (event.type === "api_key.expiring") log.warn("A Paddle API key expires within a week");
  } catch (error) {
    log.error({ error, event: event.id }, "A webhook could not be applied");
    dueAt = retryAt(attempts, now());
  }
  await db.update(webhookEvents).set({ attempts, dueAt }).where(eq(webhookEvents.id, event.id));
}

/** Applying one twice changes nothing, so processes need not keep out of each other's way. */
export async function applyEvents(services: Services): Promise<void> {
  for (;;) {
    const due = await services.db
      .select()
      .from(webhookEvents)
      .where(lte(webhookEvents.dueAt, new Date(services.now())))
      .orderBy(webhookEvents.dueAt)
      .limit(BATCH);
    if (due.length === 0) return;
    for (const event of due) await apply(services, event);
  }
}

export async function pruneEvents({ db, now }: Services): Promise<void> {
  const isOld = lt(webhookEvents.receivedAt, new Date(now() - KEPT_MS));
  await db.delete(webhookEvents).where(and(isOld, isNull(webhookEvents.dueAt)));
}
