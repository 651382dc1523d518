import { and, eq, inArray, isNull, type SQL, sql } from "drizzle-orm";
import { decideAccess, PAYING_STATUSES } from "#core/access/access.ts";
import type { Viewer } from "#core/accounts/viewer.ts";
import { lapseOf } from "#core/billing/lapse.ts";
import { isLifetime } from "#core/billing/purchase.ts";
import { isOwner } from "#server/accounts/roles.ts";
import { userRoles, users } from "#server/accounts/tables.ts";
import { checkouts, redemptions, subscriptions } from "#server/billing/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { preparedOnce } from "#server/platform/database/prepared.ts";
import type { Services } from "#server/platform/services.ts";

type Needs = Pick<Services, "db" | "config" | "now">;

function readRows(db: Db, whose: SQL) {
  return db
    .select({
      user: users,
      role: userRoles.role,
      grant: redemptions,
      checkout: checkouts,
      subscription: subscriptions,
    })
    .from(users)
    .leftJoin(userRoles, eq(userRoles.userId, users.id))
    .leftJoin(redemptions, eq(redemptions.userId, users.id))
    .leftJoin(checkouts, and(eq(checkouts.userId, users.id), isNull(checkouts.closedAt)))
    .leftJoin(subscriptions, eq(subscriptions.id, checkouts.subscriptionId))
    .where(whose);
}
type Row = Awaited<ReturnType<typeof readRows>>[number];

const rowsOfOne = preparedOnce((db) =>
  readRows(db, eq(users.id, sql.placeholder("userId"))).prepare("viewer"),
);

function toViewer({ config, now }: Needs, user: Row["user"], all: Row[]): Viewer {
  const rows = all.filter((row) => row.user.id === user.id);
  const admin = rows.some((row) => row.role === "admin") || isOwner(user, config);
  const trial = rows.find((row) => row.grant?.type === "trial")?.grant;
  const trialEndsAt = trial?.trialEndsAt?.getTime();
  const holdings = rows.flatMap(({ checkout, subscription }) =>
    checkout ? { ...checkout, subscription } : [],
  );
  const paying = holdings.find(
    ({ subscription, reversedAt }) =>
      subscription && PAYING_STATUSES.includes(subscription.status) && !reversedAt,
  )?.subscription;
  const access = decideAccess(
    {
      isAdmin: admin,
      hasLifetime: rows.some((row) => row.grant?.type === "free") || holdings.some(isLifetime),
      createdAt: user.createdAt.getTime(),
      earlyUserBefore: Date.parse(config.EARLY_USER_BEFORE),
      trialEndsAt,
      subscription: paying
        ? { status: paying.status, periodEndsAt: paying.periodEndsAt?.getTime() ?? now() }
        : undefined,
    },
    now(),
  );

  const lapse = access?.until === null ? undefined : lapseOf(holdings, trialEndsAt, now());

  const { id, email, emailVerified, firstName, lastName, username, language } = user;
  const profile = { id, email, emailVerified, firstName, lastName, username, language };
  const privacy = {
    analytics: user.allowsAnalytics,
    cookies: user.allowsCookies,
    marketing: user.allowsMarketing,
  };
  const joinedAt = user.createdAt.getTime();
  return { ...profile, privacy, admin, access, trialUsed: Boolean(trial), joinedAt, lapse };
}

export async function loadViewers(needs: Needs, userIds: string[]): Promise<Map<string, Viewer>> {
  const rows = await readRows(needs.db, inArray(users.id, userIds));
  return new Map(rows.map(({ user }) => [user.id, toViewer(needs, user, rows)]));
}

/** Read afresh for every request, so a lost role or an ended trial counts at once. */
export async function loadViewer(needs: Needs, userId: string): Promise<Viewer | undefined> {
  const rows = await rowsOfOne(needs.db).execute({ userId });
  return rows[0] && toViewer(needs, rows[0].user, rows);
}
