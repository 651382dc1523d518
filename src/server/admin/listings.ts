import { type SQL, sql } from "drizzle-orm";
import { listCodes, listPayments, listSubscriptions } from "#core/admin/billing.ts";
import { listAudit, listRoles, listUsers } from "#core/admin/users.ts";
import type { Config } from "#server/platform/config.ts";
import type { Db } from "#server/platform/database/database.ts";
import { actionsNamed } from "./actions-named.ts";
import { RETURNS } from "./read-money.ts";
import { type Listing, matches, milliseconds } from "./sql.ts";

const listing = <Row>(parts: Listing<Row>) => parts;

const isOwner = ({ OWNER_EMAIL = "" }: Config) =>
  sql`(users.email_verified and users.email = ${OWNER_EMAIL})`;

const ADMIN_ROLE = sql`left join user_roles on user_id = users.id and role = 'admin'`;

export const userListing = (config: Config, search?: string) =>
  listing({
    row: listUsers.answer.shape.rows.def.element,
    alias: "users",
    from: sql`users where ${matches(search, sql`email || ' ' || name || ' ' || username || ' ' || id`)}`,
    order: sql`users.created_at desc, users.id desc`,
    joins: ADMIN_ROLE,
    columns: sql`id, email, first_name as "firstName", last_name as "lastName", username,
      ${milliseconds(sql`created_at`)} as "createdAt", ${milliseconds(sql`last_sign_in_at`)} as "lastSignInAt",
      case when ${isOwner(config)} then 'owner' else coalesce(role, 'member') end as role,
      json_build_object('analytics', allows_analytics, 'cookies', allows_cookies, 'marketing', allows_marketing) as privacy,
      ${milliseconds(sql`export_requested_at`)} as "exportRequestedAt",
      ${milliseconds(sql`deletion_requested_at`)} as "deletionRequestedAt"`,
  });

export const roleListing = (config: Config) =>
  listing({
    row: listRoles.answer.def.element,
    alias: "users",
    from: sql`users where id in (
      select user_id from user_roles union select id from users where ${isOwner(config)})`,
    order: sql`users.email`,
    joins: ADMIN_ROLE,
    columns: sql`id as "userId", name, email, case when ${isOwner(config)} then 'owner' else role end as role,
      ${milliseconds(sql`assigned_at`)} as "assignedAt"`,
  });

/** By any part of their address, which is stored in lower case, or by their whole id. */
const accountsFound = (search: string) =>
  sql`(select id from users where strpos(email, ${search.toLowerCase()}) > 0 or id = ${search})`;

/** The checkouts of the members whom a search finds. */
const checkoutsFor = (search: string) => sql`checkouts where user_id in ${accountsFound(search)}`;

export function subscriptionListing(which: SQL) {
  return listing({
    row: listSubscriptions.answer.shape.rows.def.element,
    alias: "subscriptions",
    from: sql`subscriptions where ${which}`,
    order: sql`subscriptions.created_at desc, subscriptions.id desc`,
    joins: sql`left join checkouts on subscription_id = subscriptions.id left join users on users.id = user_id
      left join recurring_discounts on recurring_discounts.id = discount_id`,
    columns: sql`subscriptions.id, user_id as "userId", email, subscriptions.plan, status, amount::float8, currency,
      ${milliseconds(sql`coalesce(period_starts_at, subscriptions.created_at)`)} as "startsAt",
      ${milliseconds(sql`coalesce(period_ends_at, canceled_at, paused_at)`)} as "endsAt",
      scheduled_action as "scheduledAction", discount_id as "discountId", percentage as "discountPercentage"`,
  });
}

export function subscriptionsFound(search?: string): SQL {
  if (!search) return sql`true`;
  return sql`id = ${search} or id in (select subscription_id from ${checkoutsFor(search)})`;
}

function paymentsFound(search?: string): SQL {
  if (!search) return sql`true`;
  if (/^(txn|sub)_/.test(search)) return sql`${search} in (id, subscription_id)`;
  return sql`(subscription_id in (select subscription_id from ${checkoutsFor(search)})
    or id in (select transaction_id from ${checkoutsFor(search)} and subscription_id is null))`;
}

/** A checkout that was only opened, or closed unpaid, is no transaction to an admin. */
export const paymentListing = (search?: string) =>
  listing({
    row: listPayments.answer.shape.rows.def.element,
    alias: "payments",
    from: sql`payments where status not in ('draft', 'ready')
      and not (status = 'canceled' and subscription_id is null) and ${paymentsFound(search)}`,
    order: sql`payments.billed_at desc, payments.id desc`,
    joins: sql`left join checkouts as first on first.transaction_id = payments.id
      left join checkouts as later on later.subscription_id = payments.subscription_id
      left join users on users.id = coalesce(first.user_id, later.user_id)`,
    columns: sql`payments.id, users.id as "userId", email, amount::float8, currency, status,
      payments.subscription_id as "subscriptionId", ${milliseconds(sql`billed_at`)} as at,
      least(amount, (select coalesce(sum(amount), 0) from ${RETURNS} and payment_id = payments.id))::float8 as returned,
      exists (select from adjustments where payment_id = payments.id
        and action = 'refund' and status = 'pending_approval') as "isRefundPending"`,
  });

export const codeListing = (search?: string) =>
  listing({
    row: listCodes.answer.shape.rows.def.element,
    alias: "codes",
    from: sql`codes where ${matches(search, sql`code`, sql`description`)}`,
    order: sql`created_at desc, code`,
    columns: sql`code, type, description, percentage, trial_days as "trialDays", used_count as "usedCount",
      max_uses as "maxUses", ${milliseconds(sql`valid_until`)} as "validUntil"`,
  });

export async function auditListing(db: Db, search?: string) {
  const accounts = accountsFound(search ?? "");
  const which = search
    ? sql`${matches(search, sql`action`, sql`detail`)} or ${await actionsNamed(db, search)}
      or admin_id in ${accounts} or user_id in ${accounts}`
    : sql`true`;
  return listing({
    row: listAudit.answer.shape.rows.def.element,
    alias: "audit_log",
    from: sql`audit_log where ${which}`,
    order: sql`audit_log.id desc`,
    joins: sql`left join users as admin on admin.id = admin_id left join users as member on member.id = user_id`,
    columns: sql`audit_log.id::float8, ${milliseconds(sql`at`)} as at, admin.email as "adminEmail", is_command as "isCommand",
      action, member.email as "userEmail", is_about_user as "isAboutUser", detail, outcome`,
  });
}
