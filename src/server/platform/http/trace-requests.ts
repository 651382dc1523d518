import { randomUUID } from "node:crypto";
import type { MiddlewareHandler } from "hono";
import type { Log } from "#server/platform/log.ts";
import type { AppEnvironment, Route } from "./route.ts";

export interface TracedRequest {
  /** From the route table. An address that a client made up could hold anything. */
  route: string;
  status: number;
  ms: number;
}

/** Gives each request an id, which its answer and its lines in the log share. */
export function traceRequests(
  log: Log,
  routes: Route[],
  onAnswered: (request: TracedRequest) => void,
): MiddlewareHandler<AppEnvironment> {
  const known = new Set(routes.map(({ method, path }) => `${method} ${path}`));
  return async (context, next) => {
    const [requestId, began, asked] = [
      randomUUID(),
      performance.now(),
      `${context.req.method} ${context.req.path}`,
    ];
    context.set("requestId", requestId);
    context.header("X-Request-Id", requestId);
    await next();
    const request = {
      route: known.has(asked) ? asked : "other",
      status: context.res.status,
      ms: performance.now() - began,
    };
    onAnswered(request);
    log[request.status < 400 ? "debug" : "info"](
      { requestId, ...request, ms: Math.round(request.ms) },
      "A request was answered",
    );
  };
}
