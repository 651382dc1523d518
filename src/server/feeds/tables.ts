import { and, eq, type SQL } from "drizzle-orm";
import { index, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { userId } from "#server/accounts/tables.ts";
import { instant } from "#server/platform/database/instant.ts";

/** When each feed is next looked at, and who is at it. The feed itself is a record. */
export const feedPolls = pgTable(
  "feed_polls",
  {
    userId: userId(),
    feedId: uuid("feed_id").notNull(),
    /** A fingerprint of its address. Null when it is deleted and its events are yet to go. */
    address: text("address"),
    dueAt: instant("due_at").notNull(),
    /** Only the holder of the newest claim may write the feed's events. */
    claim: uuid("claim"),
    claimedAt: instant("claimed_at"),
  },
  (table) => [primaryKey({ columns: [table.userId, table.feedId] }), index().on(table.dueAt)],
);

export interface FeedKey {
  userId: string;
  feedId: string;
}

export function isPoll({ userId, feedId }: FeedKey): SQL | undefined {
  return and(eq(feedPolls.userId, userId), eq(feedPolls.feedId, feedId));
}

/** The token is kept as it is, so that the member can copy the address again on any device. */
export const calendarAddresses = pgTable("calendar_addresses", {
  userId: userId().primaryKey(),
  token: text("token").notNull().unique(),
});
