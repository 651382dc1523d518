import type { HttpBindings } from "@hono/node-server";
import { sql } from "drizzle-orm";
import type { Context, MiddlewareHandler } from "hono";
import { RateLimiterPostgres, RateLimiterRes } from "rate-limiter-flexible";
import type { Db } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services.ts";
import { rateLimits } from "#server/platform/tables.ts";
import { clientAddress } from "./client-address.ts";
import { Refusal } from "./refusal.ts";

export interface RateLimit {
  requests: number;
  minutes: number;
}

/**
 * Counts in the database, so that all processes share one limit. The function counts one use by
 * `key`, and gives the milliseconds to wait if that is one too many.
 */
export function rateCounter(
  { database }: Services,
  name: string,
  limit: RateLimit,
): (key: string) => Promise<number | undefined> {
  const limiter = new RateLimiterPostgres({
    storeClient: {
      query: ({ text, values }: { text: string; values: unknown[] }) =>
        database.execute(text, values),
    },
    storeType: "pool",
    tableName: "rate_limits",
    tableCreated: true,
    clearExpiredByTimeout: false,
    keyPrefix: name,
    points: limit.requests,
    duration: limit.minutes * 60,
  });

  return (key) =>
    limiter.consume(key).then(
      () => undefined,
      (refusal: unknown) => {
        if (!(refusal instanceof RateLimiterRes)) throw refusal;
        return refusal.msBeforeNext;
      },
    );
}

/** Removes the counts whose key holds this id. */
export async function forgetRateKeys(db: Db, id: string): Promise<void> {
  await db.delete(rateLimits).where(sql`strpos(${rateLimits.key}, ${id}) > 0`);
}

/** Refuses the request if a `rateCounter` has said to wait. */
export function refuseFor(context: Pick<Context, "header">, waitMs: number | undefined): void {
  if (waitMs === undefined) return;
  context.header("Retry-After", String(Math.ceil(waitMs / 1000)));
  throw new Refusal(429, "rate-limited", "Too many attempts. Wait a few minutes and try again.");
}

/** Limits each client address. */
export function limitRate(
  services: Services,
  name: string,
  limit: RateLimit,
): MiddlewareHandler<{ Bindings: HttpBindings }> {
  const count = rateCounter(services, name, limit);
  return async (context, next) => {
    const address = clientAddress(
      context.env.incoming.socket.remoteAddress ?? "",
      context.req.header("X-Forwarded-For"),
      services.config.TRUST_PROXY,
    );
    refuseFor(context, await count(address));
    await next();
  };
}
