import { boolean, pgTable, timestamp } from "drizzle-orm/pg-core";

/** Each try that came to an end, by which the server and the doctor know how backups are going. */
export const backups = pgTable("backups", {
  endedAt: timestamp("ended_at", { withTimezone: true }).primaryKey(),
  isWhole: boolean("is_whole").notNull(),
});
