import { sql } from "drizzle-orm";
import * as z from "zod/mini";
import { readRevenue } from "#core/admin/billing.ts";
import { moneySchema } from "#core/admin/endpoint.ts";
import { startOf, type Timeframe } from "#core/admin/timeframe.ts";
import { DAY_MS } from "#core/time/durations.ts";
import { selectRows } from "#server/platform/database/select-rows.ts";
import type { Services } from "#server/platform/services.ts";
import { countOf } from "./sql.ts";

/** The adjustments that took money back and stand, as `returnsOf` has them for one payment. */
export const RETURNS = sql`adjustments as taken
  where status = 'approved' and action in ('refund', 'chargeback', 'chargeback_warning')
    and not exists (
      select from adjustments where payment_id = taken.payment_id
        and status = 'approved' and action = taken.action || '_reverse' and updated_at >= taken.updated_at)`;

/** Those that are being charged, with what they pay for. A trial, a pause and a refund are not. */
const PAYING = sql`subscriptions
  left join checkouts on subscription_id = subscriptions.id
  left join recurring_discounts on recurring_discounts.id = discount_id
  where status in ('active', 'past_due') and reversed_at is null`;

export async function readMembership({ db, now }: Services, timeframe: Timeframe) {
  const trials = sql`redemptions as trial where type = 'trial' and redeemed_at >= ${startOf(timeframe, now())}`;
  // A checkout during a trial is completed for nothing, so the first charge may be a renewal.
  const hasPaid = sql`exists (
    select from checkouts where user_id = trial.user_id and (
      exists (select from payments where id = transaction_id
        and status = 'completed' and amount > 0 and billed_at >= trial.redeemed_at)
      or exists (select from payments where subscription_id = checkouts.subscription_id
        and status = 'completed' and amount > 0 and billed_at >= trial.redeemed_at)))`;
  const [trialsStarted, trialsConverted, payingMembers, monthlyRevenue] = await Promise.all([
    countOf(db, trials),
    countOf(db, sql`${trials} and ${hasPaid}`),
    countOf(db, sql`(select distinct user_id from ${PAYING} and user_id is not null) as members`),
    selectRows(
      db,
      moneySchema,
      sql`select currency, round(sum(
            amount * (100 - coalesce(percentage, 0)) / 100.0
              / case subscriptions.plan when 'yearly' then 12 else 1 end))::float8 as amount
          from ${PAYING} group by currency order by currency`,
    ),
  ]);
  return { trialsStarted, trialsConverted, payingMembers, monthlyRevenue };
}

const { months: monthsSchema, subscriptions: countsSchema } = readRevenue.answer.shape;
const monthSchema = z.extend(monthsSchema.def.element, { recent: z.number() });
const liveSchema = z.object({ currency: z.string(), live: z.number() });

/** A refund counts against the month of its payment. */
export async function readTakings({
  db,
  now,
}: Services): Promise<z.infer<typeof readRevenue.answer>> {
  const [moment, monthAgo] = [new Date(now()), new Date(now() - 30 * DAY_MS)];
  const [months, live, [counts]] = await Promise.all([
    selectRows(
      db,
      monthSchema,
      sql`with kept as (
            select currency, date_trunc('month', billed_at at time zone 'UTC') as month,
              sum(greatest(0, amount - coalesce(returned, 0))) as amount,
              sum(greatest(0, amount - coalesce(returned, 0))) filter (where billed_at >= ${monthAgo}) as recent
            from payments left join (
              select payment_id, sum(amount)::bigint as returned from ${RETURNS} group by payment_id
            ) as returns on payment_id = payments.id
            where status = 'completed' and amount > 0 group by 1, 2)
          select currency, to_char(month, 'YYYY-MM') as month,
            coalesce(amount, 0)::float8 as amount, coalesce(recent, 0)::float8 as recent
          from (
            select currency, generate_series(
              min(month), greatest(max(month), ${moment}::timestamptz at time zone 'UTC'), '1 month') as month
            from kept group by currency
          ) as calendar left join kept using (currency, month) order by 1, 2`,
    ),
    selectRows(
      db,
      liveSchema,
      sql`select currency, count(*)::int as live from subscriptions
          where coalesce(least(canceled_at, paused_at), ${moment}) >= ${monthAgo} group by currency order by currency`,
    ),
    selectRows(
      db,
      countsSchema,
      sql`select count(*)::int as "all", count(*) filter (where status = 'active')::int as active,
            count(*) filter (where status = 'canceled')::int as canceled from subscriptions`,
    ),
  ]);

  const sumIn = (currency: string, column: "amount" | "recent") =>
    months.reduce((sum, row) => sum + (row.currency === currency ? row[column] : 0), 0);
  const currencies = [...new Set(months.map(({ currency }) => currency))];
  return {
    revenue: currencies.map((currency) => ({ currency, amount: sumIn(currency, "amount") })),
    perUser: live.map(({ currency, live }) => ({
      currency,
      amount: Math.round(sumIn(currency, "recent") / live),
    })),
    subscriptions: counts ?? { all: 0, active: 0, canceled: 0 },
    months: months.map(({ recent, ...month }) => month),
  };
}
