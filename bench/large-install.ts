import { ROUTES } from "#core/access/routes.ts";
import type { Database } from "#server/platform/database/database.ts";

const ago = (days: string) => `now() - (${days}) * interval '1 day'`;
const idOf = (prefix: string, number: string) =>
  `'${prefix}_' || substr(md5((${number})::text), 1, 26)`;
const currency = "case when n % 50 = 0 then 'EUR' else 'USD' end";
/** Every fifth user has subscribed, and has paid six times. */
const SUBSCRIBERS = "generate_series(5, 100000, 5) as n";

/** Two years of users, and a million views that are all too young to have been folded. */
const STATEMENTS = [
  "select setseed(0.5)",
  `insert into users (id, name, first_name, username, email, consent, created_at, last_sign_in_at)
   select md5(n::text), 'Member ' || n, 'Member', 'member' || n, 'member' || n || '@example.com', true,
     ${ago("730 * (1 - n / 100000.0)")}, ${ago("random() * 30")} from generate_series(1, 100000) as n`,
  `insert into page_views (at, page)
   select ${ago("89 * (1 - n / 1e6)")},
     ('{${Object.keys(ROUTES).join()}}'::text[])[1 + floor(random() ^ 2 * ${Object.keys(ROUTES).length})]
   from generate_series(1, 1000000) as n`,
  `insert into active_days select ${ago("n")}, 20000 * random() from generate_series(1, 730) as n`,
  `insert into error_reports (at, message, frames, page)
   select ${ago("random() * 89")}, 'TypeError at index.js:1:' || floor(random() ^ 3 * 200), '', '/home'
   from generate_series(1, 20000)`,
  `insert into health_samples
   select ${ago("n / 1440.0")}, 'process', 40 * random(), 30 * random(), 50 * random(), 100, 0
   from generate_series(1, 89 * 1440) as n`,
  `insert into redemptions select id, 'WELCOME', 'trial', created_at, created_at + interval '30 days' from users`,
  `insert into subscriptions (id, status, plan, amount, currency, created_at, updated_at, version, canceled_at)
   select ${idOf("sub", "n")}, case when n % 20 = 0 then 'canceled' else 'active' end, 'monthly', 600, ${currency},
     ${ago("730 * (1 - n / 100000.0)")}, now(), '1', case when n % 20 = 0 then ${ago("random() * 300")} end
   from ${SUBSCRIBERS}`,
  `insert into checkouts (transaction_id, user_id, plan, price_id, created_at, subscription_id, paid_at)
   select ${idOf("txn", "n * 10")}, md5(n::text), 'monthly', 'price', now(), ${idOf("sub", "n")}, now()
   from ${SUBSCRIBERS}`,
  `insert into payments (id, status, amount, currency, created_at, updated_at, version, subscription_id, origin, tax, billed_at)
   select ${idOf("txn", "n * 10 + turn")}, 'completed', 600, ${currency}, now(), now(), '1', ${idOf("sub", "n")}, 'api', 116,
     ${ago("730 * (1 - n / 100000.0) * (1 - turn / 6.0)")} from ${SUBSCRIBERS}, generate_series(0, 5) as turn`,
  `insert into adjustments (id, status, amount, currency, created_at, updated_at, version, payment_id, action)
   select 'adj_' || id, 'approved', amount, currency, now(), now(), '1', id, 'refund' from payments where random() < 0.02`,
  `insert into audit_log (at, admin_id, action, user_id, is_about_user, detail, outcome)
   select ${ago("(10000 - n) / 14.0")}, md5('1'), 'users/support', md5(n::text), true, '', 'done'
   from generate_series(1, 10000) as n`,
  "vacuum analyze",
];

export async function fillLargeInstall(database: Database): Promise<void> {
  for (const statement of STATEMENTS) await database.execute(statement);
}
