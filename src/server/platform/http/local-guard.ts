import type { MiddlewareHandler } from "hono";
import { Refusal } from "./refusal.ts";

const FORWARDING_HEADERS = ["Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP"];

/** Local mode makes its first account admin, so nothing but this machine's browser may reach it. */
export function localGuard(origin: string): MiddlewareHandler {
  const { host, port } = new URL(origin);
  const numericHost = port ? `127.0.0.1:${port}` : "127.0.0.1";

  return async (context, next) => {
    const asked = context.req.header("Host")?.toLowerCase();
    const forwarded = FORWARDING_HEADERS.some((name) => context.req.header(name) !== undefined);
    if (forwarded || (asked !== host && asked !== numericHost)) {
      throw new Refusal(
        403,
        "local-only",
        `Open ${origin}, or set PUBLIC_URL to serve other hosts.`,
      );
    }
    if (asked === host) return next();

    // Browsers keep cookies and databases per host name, so there must be only one.
    const { pathname, search } = new URL(context.req.url);
    return context.redirect(origin + pathname + search, 308);
  };
}
