import type { Route } from "#server/platform/http/route.ts";
import { billingAdminRoutes } from "./billing-routes.ts";
import { contentAdminRoutes } from "./content-routes.ts";
import type { Desk } from "./desk.ts";
import { figureRoutes } from "./figure-routes.ts";
import { testingRoutes } from "./testing-routes.ts";
import { userRoutes } from "./user-routes.ts";

/** None of these reads the records table, which holds what members write. */
export function adminRoutes(desk: Desk): Route[] {
  return [figureRoutes, userRoutes, billingAdminRoutes, contentAdminRoutes, testingRoutes].flatMap(
    (routesOf) => routesOf(desk),
  );
}
