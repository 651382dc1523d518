import { bigserial, boolean, index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { users } from "#server/accounts/tables.ts";
import { instant } from "#server/platform/database/instant.ts";

/** Accounts are named only by these, so a deleted one leaves the log and its rows stay. */
const account = (name: string) => text(name).references(() => users.id, { onDelete: "set null" });

export const auditLog = pgTable(
  "audit_log",
  {
    id: bigserial("id", { mode: "number" }).primaryKey(),
    at: instant("at").notNull(),
    adminId: account("admin_id"),
    isCommand: boolean("is_command").notNull().default(false),
    action: text("action").notNull(),
    userId: account("user_id"),
    isAboutUser: boolean("is_about_user").notNull(),
    detail: text("detail").notNull(),
    outcome: text("outcome").notNull(),
  },
  (table) => [index().on(table.adminId), index().on(table.userId)],
);

/** Discounts that admins have put on subscriptions. Paddle's subscription names only the id. */
export const recurringDiscounts = pgTable("recurring_discounts", {
  id: text("id").primaryKey(),
  percentage: integer("percentage").notNull(),
});
