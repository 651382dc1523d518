import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import { sessions, userId } from "#server/accounts/tables.ts";
import { instant } from "#server/platform/database/instant.ts";

/** Each member's one job: to find what is due, send it, and set its own next time. */
export const reminderJobs = pgTable(
  "reminder_jobs",
  {
    userId: userId().primaryKey(),
    /** Null while the member has no device and wants no mail. */
    dueAt: instant("due_at"),
    /** Of the device that was last opened, for a member whose settings name no zone. */
    zone: text("zone").notNull().default("UTC"),
  },
  (table) => [index().on(table.dueAt)],
);

/** A browser's subscription. It goes with its session, so signing out ends its pushes. */
export const pushDevices = pgTable(
  "push_devices",
  {
    id: uuid("id").primaryKey().defaultRandom(),
    userId: userId(),
    sessionId: text("session_id")
      .notNull()
      .unique()
      .references(() => sessions.id, { onDelete: "cascade" }),
    endpoint: text("endpoint").notNull(),
    p256dh: text("p256dh").notNull(),
    auth: text("auth").notNull(),
    browser: text("browser"),
    system: text("system"),
    sound: boolean("sound").notNull().default(true),
    vibration: boolean("vibration").notNull().default(true),
    hiddenPages: jsonb("hidden_pages").$type<string[]>().notNull().default([]),
    /** Or when it last stopped hiding a page. It gets nothing that rang before. */
    addedAt: instant("added_at").notNull(),
    seenAt: instant("seen_at").notNull(),
    /** The row stays, or the device would add itself again at its next start. */
    isRemoved: boolean("is_removed").notNull().default(false),
    isRefused: boolean("is_refused").notNull().default(false),
    /** From its push service's Retry-After. */
    pausedUntil: instant("paused_until"),
  },
  (table) => [index().on(table.userId), index().on(table.endpoint)],
);
export type DeviceRow = typeof pushDevices.$inferSelect;

/** What a push service last said, for answering "I get no reminders". It outlives the device. */
export const lastPushes = pgTable("last_pushes", {
  userId: userId().primaryKey(),
  at: instant("at").notNull(),
  result: text("result").notNull(),
  status: integer("status"),
});

export const MAIL_CHANNEL = "mail";

/** The last ring of each reminder on each channel, which is what keeps it from going twice. */
export const reminderDeliveries = pgTable(
  "reminder_deliveries",
  {
    userId: userId(),
    reminderId: uuid("reminder_id").notNull(),
    /** A device's id, or `MAIL_CHANNEL`. */
    channel: text("channel").notNull(),
    rank: bigint("rank", { mode: "number" }).notNull(),
    state: text("state", { enum: ["pending", "sent", "failed"] }).notNull(),
    attempts: integer("attempts").notNull(),
    /** When the member's job must look at it again. */
    retryAt: instant("retry_at"),
    endsAt: instant("ends_at").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.reminderId, table.channel] }),
    index().on(table.retryAt).where(sql`${table.retryAt} is not null`),
  ],
);
export type Delivery = typeof reminderDeliveries.$inferSelect;
