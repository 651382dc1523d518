import { and, eq, lt, ne, sql } from "drizzle-orm";
import { NOBODY } from "#core/analytics/protocol.ts";
import { DAY_MS } from "#core/time/durations.ts";
import type { Db } from "#server/platform/database/database.ts";
import { browserSamples, errorReports, healthSamples, pageViewDays, pageViews } from "./tables.ts";

const KEPT_DAYS = 90;

/** The second condition lets PostgreSQL use the partial index. */
const viewsOf = (userId: string) => and(eq(pageViews.userId, userId), ne(pageViews.userId, NOBODY));

export async function forgetVisits(db: Db, userId: string): Promise<void> {
  await db.update(pageViews).set({ visitId: null }).where(viewsOf(userId));
}

/** For a withdrawn consent and a deleted account. What was counted stays counted. */
export async function forgetMember(db: Db, userId: string): Promise<void> {
  await db.update(pageViews).set({ userId: NOBODY, visitId: null }).where(viewsOf(userId));
  await db.update(errorReports).set({ userId: NOBODY }).where(eq(errorReports.userId, userId));
}

/** Page views live on as a count for each day and page. */
export async function expireAnalytics(db: Db, now: number): Promise<void> {
  const oldest = new Date((Math.floor(now / DAY_MS) - KEPT_DAYS) * DAY_MS);
  await db.execute(sql`
    with expired as (delete from ${pageViews} where at < ${oldest} returning at, page)
    insert into ${pageViewDays} (day, page, count)
    select (at at time zone 'UTC')::date, page, count(*) from expired group by 1, 2
    on conflict (day, page) do update set count = page_view_days.count + excluded.count`);
  for (const table of [errorReports, healthSamples, browserSamples]) {
    await db.delete(table).where(lt(table.at, oldest));
  }
}
