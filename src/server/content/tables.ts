import { boolean, customType, date, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { LANGUAGES } from "#core/settings/language.ts";
import type { Day } from "#core/time/day.ts";
import { userId, users } from "#server/accounts/tables.ts";
import { instant } from "#server/platform/database/instant.ts";

const bytes = customType<{ data: Uint8Array }>({ dataType: () => "bytea" });

const madeByAnAdmin = () => ({
  id: uuid("id").primaryKey().defaultRandom(),
  isActive: boolean("is_active").notNull().default(true),
  createdAt: instant("created_at").notNull().defaultNow(),
  createdBy: text("created_by").references(() => users.id, { onDelete: "set null" }),
});

export const announcements = pgTable("announcements", {
  ...madeByAnAdmin(),
  title: text("title").notNull(),
  content: text("content").notNull(),
});

export const announcementViews = pgTable(
  "announcement_views",
  {
    userId: userId(),
    announcementId: uuid("announcement_id")
      .notNull()
      .references(() => announcements.id, { onDelete: "cascade" }),
  },
  (table) => [primaryKey({ columns: [table.userId, table.announcementId] })],
);

/** The pictures are small once they are re-encoded, and here they are in every backup. */
export const backgrounds = pgTable("backgrounds", {
  ...madeByAnAdmin(),
  name: text("name").notNull(),
  startDate: date("start_date").$type<Day>().notNull(),
  endDate: date("end_date").$type<Day>().notNull(),
  phone: bytes("phone").notNull(),
  desktop: bytes("desktop").notNull(),
});

export const textOverrides = pgTable(
  "text_overrides",
  {
    key: text("key").notNull(),
    language: text("language", { enum: LANGUAGES }).notNull(),
    text: text("text").notNull(),
  },
  (table) => [primaryKey({ columns: [table.key, table.language] })],
);
