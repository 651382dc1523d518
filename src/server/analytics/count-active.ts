import { sql } from "drizzle-orm";
import { utcDay } from "#core/admin/timeframe.ts";
import type { Services } from "#server/platform/services.ts";
import { activeDays, lastActive } from "./tables.ts";

/** One statement, so that two devices at once still count their member once. */
export async function countActive({ db, now }: Services, userId: string): Promise<void> {
  const day = utcDay(now());
  await db.execute(sql`
    with first_today as (
      insert into ${lastActive} (user_id, day)
      select id, ${day} from users where id = ${userId}
        and not exists (select from ${lastActive} where user_id = ${userId} and day >= ${day})
      for key share
      on conflict (user_id) do update set day = excluded.day where last_active.day < excluded.day
      returning day
    )
    insert into ${activeDays} (day, count) select day, 1 from first_today
    on conflict (day) do update set count = active_days.count + 1`);
}
