import { boolean, pgTable } from "drizzle-orm/pg-core";
import { instant } from "#server/platform/database/instant.ts";

/** Each try that came to an end, by which the server and the doctor know how backups are going. */
export const backups = pgTable("backups", {
  endedAt: instant("ended_at").primaryKey(),
  isWhole: boolean("is_whole").notNull(),
});
