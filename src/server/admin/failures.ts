import { sql } from "drizzle-orm";
import * as z from "zod/mini";
import type { Failure } from "#core/admin/figures.ts";
import { selectRows } from "#server/platform/database/select-rows.ts";
import type { Desk } from "./desk.ts";
import { refusal } from "./refusals.ts";

/** What a job is about is left out: it may be a member's address. */
export const FAILURES = sql`
  select 'job' as kind, id::text, name, retry_count + 1 as attempts, created_on as since, null as problem
  from pgboss.job where state in ('retry', 'failed')
  union all select 'webhook', id, type, attempts, received_at, null
  from webhook_events where due_at is not null and attempts > 0
  union all select 'purchase', transaction_id, plan, attempts, created_at, problem
  from checkouts where review_at is not null and attempts > 0`;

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
