import { sql } from "drizzle-orm";
import { date, index, integer, pgTable, primaryKey, real, text } from "drizzle-orm/pg-core";
import { NOBODY } from "#core/analytics/protocol.ts";
import { userId } from "#server/accounts/tables.ts";
import { instant } from "#server/platform/database/instant.ts";

const at = () => instant("at").notNull();
/** Not a foreign key, since it is mostly `NOBODY`. `forgetMember` clears it. */
const consentingUser = () => text("user_id").notNull().default(NOBODY);
const isSomebody = sql`user_id <> ${sql.raw(`'${NOBODY}'`)}`;

export const pageViews = pgTable(
  "page_views",
  { at: at(), page: text("page").notNull(), userId: consentingUser(), visitId: text("visit_id") },
  (table) => [index().on(table.at, table.page), index().on(table.userId).where(isSomebody)],
);

/** What is left of page views once they have expired. */
export const pageViewDays = pgTable(
  "page_view_days",
  { day: date("day").notNull(), page: text("page").notNull(), count: integer("count").notNull() },
  (table) => [primaryKey({ columns: [table.day, table.page] })],
);

/** Only the last day, which is all that it takes to count a member once. */
export const lastActive = pgTable("last_active", {
  userId: userId().primaryKey(),
  day: date("day").notNull(),
});

export const activeDays = pgTable("active_days", {
  day: date("day").primaryKey(),
  count: integer("count").notNull(),
});

export const errorReports = pgTable(
  "error_reports",
  {
    at: at(),
    /** A class and a place, put together by the server. */
    message: text("message").notNull(),
    frames: text("frames").notNull(),
    page: text("page").notNull(),
    browser: text("browser"),
    userId: consentingUser(),
  },
  (table) => [index().on(table.at)],
);

/** One for each process and minute. */
export const healthSamples = pgTable(
  "health_samples",
  {
    at: at(),
    process: text("process").notNull(),
    cpu: real("cpu").notNull(),
    memory: real("memory").notNull(),
    responseMs: real("response_ms"),
    requests: integer("requests").notNull(),
    errors: integer("errors").notNull(),
  },
  (table) => [index().on(table.at)],
);

export const browserSamples = pgTable(
  "browser_samples",
  {
    at: at(),
    heapMegabytes: real("heap_megabytes"),
    downlinkMegabits: real("downlink_megabits"),
    roundTripMs: real("round_trip_ms"),
  },
  (table) => [index().on(table.at)],
);
