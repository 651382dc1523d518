import { sql } from "drizzle-orm";
import * as z from "zod/mini";
import { type Failure, readHealth } from "#core/admin/figures.ts";
import { startOf, type Timeframe } from "#core/admin/timeframe.ts";
import { MINUTE_MS } from "#core/time/durations.ts";
import { selectRows } from "#server/platform/database/select-rows.ts";
import type { Desk } from "./desk.ts";
import { refusal } from "./refusals.ts";
import { milliseconds } from "./sql.ts";

const { samples, browsers, failures } = readHealth.answer.shape;
const MOST_POINTS = 200;
const MOST_FAILURES = 100;
/** A process that has stored nothing for this long has stopped. */
const LIVE_MS = 3 * MINUTE_MS;

/** What a job is about is left out: it may be a member's address. */
export const FAILURES = sql`
  select 'job' as kind, id::text, name, retry_count + 1 as attempts, created_on as since, null as problem
  from pgboss.job where state in ('retry', 'failed')
  union all select 'webhook', id, type, attempts, received_at, null
  from webhook_events where due_at is not null and attempts > 0
  union all select 'purchase', transaction_id, plan, attempts, created_at, problem
  from checkouts where review_at is not null and attempts > 0`;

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

/** Makes it due at once. A job that has used up its tries gets one more. */
export async function retry(
  { db, now, billing }: Desk,
  { kind, id }: Pick<Failure, "kind" | "id">,
) {
  const moment = new Date(now());
  const statement = {
    job: sql`update pgboss.job set state = 'retry', start_after = now(), completed_on = null,
               retry_limit = greatest(retry_limit, retry_count + 1), keep_until = now() + interval '14 days'
             where id::text = ${id} and state in ('retry', 'failed')`,
    webhook: sql`update webhook_events set due_at = ${moment} where id = ${id} and due_at is not null`,
    purchase: sql`update checkouts set review_at = ${moment} where transaction_id = ${id} and attempts > 0`,
  }[kind];
  const changed = await selectRows(db, z.object({}), sql`${statement} returning 1`);
  if (changed.length === 0) throw refusal("gone");
  if (kind !== "job") await billing?.run();
}
