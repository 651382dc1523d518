import { type SQL, sql } from "drizzle-orm";
import { readAnalytics } from "#core/admin/figures.ts";
import { startOf, type Timeframe, utcDay } from "#core/admin/timeframe.ts";
import { GIVEN_BY_ADMIN } from "#core/admin/users.ts";
import type { Db } from "#server/platform/database/database.ts";
import { selectRows } from "#server/platform/database/select-rows.ts";
import type { Services } from "#server/platform/services.ts";

const { signups, pageViews } = readAnalytics.answer.shape;
const LONGEST_RANKING = 50;

/** Every day of the timeframe, with zero for an empty one. "all" begins at the first that has any. */
function readDays({ db, now }: Services, timeframe: Timeframe, counts: SQL) {
  const [first, today] = [utcDay(startOf(timeframe, now()).getTime()), utcDay(now())];
  const start =
    timeframe === "all"
      ? sql`coalesce((select min(day) from counts), ${today})`
      : sql`${first}::date`;
  return selectRows(
    db,
    signups.def.element,
    sql`with counts (day, count) as (${counts})
        select to_char(moment, 'YYYY-MM-DD') as date, coalesce(count, 0)::int as count
        from generate_series(${start}::timestamp, ${today}::timestamp, '1 day') as moment
        left join counts on day = moment::date order by moment`,
  );
}

function readRanking(db: Db, counts: SQL) {
  return selectRows(
    db,
    pageViews.def.element,
    sql`select name, sum(count)::int as count from (${counts}) as counts (name, count)
        group by name order by 2 desc, name limit ${LONGEST_RANKING}`,
  );
}

export async function readUse(services: Services, timeframe: Timeframe) {
  const since = startOf(timeframe, services.now());
  const firstDay = utcDay(since.getTime());
  const [signups, activeUsers, pageViews] = await Promise.all([
    readDays(
      services,
      timeframe,
      sql`select (created_at at time zone 'UTC')::date, count(*) from users where created_at >= ${since} group by 1`,
    ),
    readDays(services, timeframe, sql`select day, count from active_days where day >= ${firstDay}`),
    readRanking(
      services.db,
      sql`select page, count(*) from page_views where at >= ${since} group by page
          union all select page, count from page_view_days where day >= ${firstDay}`,
    ),
  ]);
  return { signups, activeUsers, pageViews };
}

export async function readErrorsAndCodes({ db, now }: Services, timeframe: Timeframe) {
  const since = startOf(timeframe, now());
  // A discount is held from checkout on, and is used only once it has been paid with.
  const used = sql`redemptions where redeemed_at >= ${since} and code <> ${GIVEN_BY_ADMIN} and (type <> 'discount'
    or (user_id, code) in (select user_id, code from checkouts where code is not null and paid_at is not null))`;
  const [errors, codeTypes, codes] = await Promise.all([
    readRanking(
      db,
      sql`select message, count(*) from error_reports where at >= ${since} group by 1`,
    ),
    readRanking(db, sql`select type, count(*) from ${used} group by 1`),
    readRanking(db, sql`select code, count(*) from ${used} group by 1`),
  ]);
  return { errors, codeTypes, codes };
}
