import * as api from "#core/admin/figures.ts";
import { offersGoogle } from "#server/accounts/google.ts";
import { adminNeedsSecondFactor, isLocalMode } from "#server/platform/config.ts";
import { DONE } from "#server/platform/done.ts";
import type { Route } from "#server/platform/http/route.ts";
import { mailMode } from "#server/platform/mail.ts";
import { adminAction, adminRead, type Desk } from "./desk.ts";
import { retry } from "./failures.ts";
import { measureHealth } from "./read-health.ts";
import { readMembership } from "./read-money.ts";
import { readErrorsAndCodes, readUse } from "./read-use.ts";

export function figureRoutes(desk: Desk): Route[] {
  const { config, database, billing } = desk;
  return [
    adminRead(api.readOverview, "Use, trials and paying members", async ({ timeframe }) => {
      const [use, membership] = await Promise.all([
        readUse(desk, timeframe),
        readMembership(desk, timeframe),
      ]);
      return { ...use, ...membership };
    }),
    adminRead(api.readAnalytics, "Use, errors and codes", async ({ timeframe }) => {
      const [use, rest] = await Promise.all([
        readUse(desk, timeframe),
        readErrorsAndCodes(desk, timeframe),
      ]);
      return { ...use, ...rest };
    }),
    adminRead(api.readHealth, "Measurements, and work that has failed", ({ timeframe }) =>
      measureHealth(desk, timeframe),
    ),
    adminAction(desk, api.retryFailure, {
      summary: "Try a failed job, webhook or call to Paddle again",
      note: ({ kind, id }) => ({ detail: `${kind} ${id}` }),
      act: (failure) => retry(desk, failure).then(() => DONE),
    }),
    adminRead(api.readSetup, "Which services are configured", async () => ({
      address: !isLocalMode(config),
      database: database.engine !== "pglite",
      files: config.S3_URL !== undefined,
      mail: mailMode(config) === "smtp",
      paddle: billing !== undefined,
      google: offersGoogle(config),
      owner: config.OWNER_EMAIL !== undefined,
      legal: config.OPERATOR_NAME !== undefined && config.CONTACT_EMAIL !== undefined,
      secondFactor: adminNeedsSecondFactor(config),
    })),
  ];
}
