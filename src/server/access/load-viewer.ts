import { eq, inArray } from "drizzle-orm";
import { decideAccess } from "#core/access/access.ts";
import type { Viewer } from "#core/accounts/viewer.ts";
import { isOwner } from "#server/accounts/roles.ts";
import { userRoles, users } from "#server/accounts/tables.ts";
import { redemptions } from "#server/billing/tables.ts";
import type { Services } from "#server/platform/services.ts";

type Needs = Pick<Services, "db" | "config" | "now">;

function readRows({ db }: Needs, userIds: string[]) {
  return db
    .select({ user: users, role: userRoles.role, grant: redemptions })
    .from(users)
    .leftJoin(userRoles, eq(userRoles.userId, users.id))
    .leftJoin(redemptions, eq(redemptions.userId, users.id))
    .where(inArray(users.id, userIds));
}
type Row = Awaited<ReturnType<typeof readRows>>[number];

function toViewer({ config, now }: Needs, user: Row["user"], all: Row[]): Viewer {
  const rows = all.filter((row) => row.user.id === user.id);
  const admin = rows.some((row) => row.role === "admin") || isOwner(user, config);
  const trial = rows.find((row) => row.grant?.type === "trial")?.grant;
  const access = decideAccess(
    {
      isAdmin: admin,
      hasLifetime: rows.some((row) => row.grant?.type === "free"),
      createdAt: user.createdAt.getTime(),
      earlyUserBefore: Date.parse(config.EARLY_USER_BEFORE),
      trialEndsAt: trial?.trialEndsAt?.getTime(),
    },
    now(),
  );

  const { id, email, emailVerified, firstName, lastName, username, language } = user;
  const profile = { id, email, emailVerified, firstName, lastName, username, language };
  const privacy = {
    analytics: user.allowsAnalytics,
    cookies: user.allowsCookies,
    marketing: user.allowsMarketing,
  };
  return { ...profile, privacy, admin, access, trialUsed: Boolean(trial) };
}

export async function loadViewers(needs: Needs, userIds: string[]): Promise<Map<string, Viewer>> {
  const rows = await readRows(needs, userIds);
  return new Map(rows.map(({ user }) => [user.id, toViewer(needs, user, rows)]));
}

/** Read afresh for every request, so a lost role or an ended trial counts at once. */
export async function loadViewer(needs: Needs, userId: string): Promise<Viewer | undefined> {
  return (await loadViewers(needs, [userId])).get(userId);
}
