import type { MiddlewareHandler } from "hono";
import { needsSecondFactor, Refusal } from "#server/platform/http/refusal.ts";
import { type AppEnvironment, viewerOf } from "#server/platform/http/route.ts";

/** Stands before the whole of `ADMIN_API`, so a new route there is closed, and no body is read. */
export const onlyAdmins: MiddlewareHandler<AppEnvironment> = (context, next) => {
  if (!viewerOf(context).admin) throw new Refusal(403, "admin-only", "Only an admin may do this.");
  if (context.get("proof").needsSecondFactor) throw needsSecondFactor();
  return next();
};
