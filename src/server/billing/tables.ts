import { sql } from "drizzle-orm";
import {
  check,
  integer,
  pgTable,
  primaryKey,
  text,
  timestamp,
  uniqueIndex,
} from "drizzle-orm/pg-core";
import { CODE_TYPES } from "#core/billing/codes.ts";
import { userId } from "#server/accounts/tables.ts";

export const codes = pgTable(
  "codes",
  {
    code: text("code").primaryKey(),
    type: text("type", { enum: CODE_TYPES }).notNull(),
    trialDays: integer("trial_days"),
    validUntil: timestamp("valid_until", { withTimezone: true }),
    maxUses: integer("max_uses"),
    usedCount: integer("used_count").notNull().default(0),
    createdAt: timestamp("created_at", { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [
    check(
      "codes_trial_has_days",
      sql`(${table.type} = 'trial') = (${table.trialDays} is not null)`,
    ),
    check("codes_within_uses", sql`${table.usedCount} <= ${table.maxUses}`),
  ],
);

/** A grant outlives its code, so it repeats what the code gave. */
export const redemptions = pgTable(
  "redemptions",
  {
    userId: userId(),
    code: text("code").notNull(),
    type: text("type", { enum: CODE_TYPES }).notNull(),
    redeemedAt: timestamp("redeemed_at", { withTimezone: true }).notNull(),
    trialEndsAt: timestamp("trial_ends_at", { withTimezone: true }),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.code] }),
    uniqueIndex("redemptions_one_trial").on(table.userId).where(sql`${table.type} = 'trial'`),
  ],
);
