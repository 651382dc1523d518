import { bigint, integer, pgTable, text, varchar } from "drizzle-orm/pg-core";

/** What an install makes for itself, kept where all of its processes find it. */
export const secrets = pgTable("secrets", {
  name: text("name").primaryKey(),
  value: text("value").notNull(),
});

/** rate-limiter-flexible inserts by position, so the order of these columns is fixed. */
export const rateLimits = pgTable("rate_limits", {
  key: varchar("key", { length: 255 }).primaryKey(),
  points: integer("points").notNull().default(0),
  expire: bigint("expire", { mode: "number" }),
});
