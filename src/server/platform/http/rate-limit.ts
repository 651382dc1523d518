import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";
import { RateLimiterPostgres, RateLimiterRes } from "rate-limiter-flexible";
import type { Services } from "#server/platform/services.ts";
import { clientAddress } from "./client-address.ts";
import { Refusal } from "./refusal.ts";

export interface RateLimit {
  requests: number;
  minutes: number;
}

/** Counts in the database, so that all processes share one limit. */
export function limitRate(
  { database, config }: Services,
  name: string,
  limit: RateLimit,
): MiddlewareHandler<{ Bindings: HttpBindings }> {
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

  return async (context, next) => {
    const address = clientAddress(
      context.env.incoming.socket.remoteAddress ?? "",
      context.req.header("X-Forwarded-For"),
      config.TRUST_PROXY,
    );
    await limiter.consume(address).catch((refusal: unknown) => {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      context.header("Retry-After", String(Math.ceil(refusal.msBeforeNext / 1000)));
      throw new Refusal(
        429,
        "rate-limited",
        "Too many attempts. Wait a few minutes and try again.",
      );
    });
    await next();
  };
}
