import { sql } from "drizzle-orm";
import { readHealth } from "#core/admin/figures.ts";
import { startOf, type Timeframe } from "#core/admin/timeframe.ts";
import { MINUTE_MS } from "#core/time/durations.ts";
import { selectRows } from "#server/platform/database/select-rows.ts";
import type { Desk } from "./desk.ts";
import { FAILURES } from "./failures.ts";
import { milliseconds } from "./sql.ts";

const { samples, browsers, failures } = readHealth.answer.shape;
const MOST_POINTS = 200;
const MOST_FAILURES = 100;
/** A process that has stored nothing for this long has stopped. */
const LIVE_MS = 3 * MINUTE_MS;

export async function measureHealth({ db, now }: Desk, timeframe: Timeframe) {
  const since = startOf(timeframe, now());
  const median = (column: string) =>
    sql`percentile_cont(0.5) within group (order by ${sql.identifier(column)})`;
  const [points, [latest = null], [reported], failed] = await Promise.all([
    selectRows(
      db,
      samples.def.element,
      sql`with step as (
            select greatest(interval '1 minute', (max(at) - min(at)) / ${MOST_POINTS}::int) as width, min(at) as first
            from health_samples where at >= ${since})
          select ${milliseconds(sql`date_bin(width, at, first)`)} as at,
            avg(cpu)::float8 as cpu, avg(memory)::float8 as memory, sum(errors)::int as errors,
            (sum(response_ms * requests) / nullif(sum(requests), 0))::float8 as "responseMs"
          from health_samples, step where at >= ${since} group by 1 order by 1`,
    ),
    selectRows(
      db,
      samples.def.element,
      sql`select ${milliseconds(sql`max(at)`)} as at, max(cpu)::float8 as cpu, max(memory)::float8 as memory,
            max(response_ms)::float8 as "responseMs", sum(errors)::int as errors
          from (select distinct on (process) * from health_samples
            where at >= ${new Date(now() - LIVE_MS)} order by process, at desc) as newest
          having count(*) > 0`,
    ),
    selectRows(
      db,
      browsers,
      sql`select count(*)::int as reports, ${median("heap_megabytes")} as "heapMegabytes",
            ${median("downlink_megabits")} as "downlinkMegabits", ${median("round_trip_ms")} as "roundTripMs"
          from (select * from browser_samples where at >= ${since} order by at desc limit 10000) as newest`,
    ),
    selectRows(
      db,
      failures.def.element,
      sql`select kind, id, name, attempts, ${milliseconds(sql`since`)} as since, problem
          from (${FAILURES}) as failures order by failures.since desc limit ${MOST_FAILURES}`,
    ),
  ]);
  if (!reported) throw new Error("An aggregate gave no row");
  return { samples: points, latest, browsers: reported, failures: failed };
}
