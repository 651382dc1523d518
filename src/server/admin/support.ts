import { createEmailVerificationToken } from "better-auth/api";
import { and, eq, sql } from "drizzle-orm";
import { PAYING_STATUSES } from "#core/access/access.ts";
import { paymentToRefund } from "#core/admin/last-payment.ts";
import { GIVEN_BY_ADMIN } from "#core/admin/users.ts";
import { keptOf, type Purchase } from "#core/billing/purchase.ts";
import { toLanguage } from "#core/settings/language.ts";
import { DAY_MS } from "#core/time/durations.ts";
import { loadViewer } from "#server/access/load-viewer.ts";
import { MAIL_TEXTS } from "#server/accounts/mail-texts.ts";
import { refusal as accountRefusal } from "#server/accounts/refusals.ts";
import { requireMail } from "#server/accounts/require-mail.ts";
import { isOwner } from "#server/accounts/roles.ts";
import { hasSecondFactor, resetSecondFactors } from "#server/accounts/second-factors.ts";
import { tellMember } from "#server/accounts/tell-member.ts";
import { loadOwner } from "#server/billing/load-purchases.ts";
import { loadOverview } from "#server/billing/overview.ts";
import { redemptions } from "#server/billing/tables.ts";
import { lastPushes, pushDevices } from "#server/reminders/tables.ts";
import { wakeJob } from "#server/reminders/wake.ts";
import type { Desk } from "./desk.ts";
import { findUser } from "./find-user.ts";
import { refusal } from "./refusals.ts";

/** What answers a support mail. Nothing in it is read from the member's records. */
export async function describeMember(desk: Desk, userId: string) {
  const { db, billing } = desk;
  const viewer = await loadViewer(desk, userId);
  if (!viewer) throw refusal("no-user");
  const used = await db
    .select()
    .from(redemptions)
    .where(eq(redemptions.userId, userId))
    .orderBy(redemptions.redeemedAt);
  const [push] = await db.select().from(lastPushes).where(eq(lastPushes.userId, userId));
  const last = paymentToRefund((await loadOwner(db, userId)).purchases);
  return {
    viewer,
    codes: used.map(({ code, type, redeemedAt, trialEndsAt }) => ({
      code,
      type,
      at: redeemedAt.getTime(),
      trialEndsAt: trialEndsAt?.getTime() ?? null,
    })),
    billing: await loadOverview(desk, billing?.shop.paddle, viewer),
    refundable: last
      ? {
          transactionId: last.id,
          amount: keptOf(last),
          currency: last.currency,
          at: last.billedAt.getTime(),
        }
      : null,
    hasSecondFactor: await hasSecondFactor(db, userId),
    pushDevices: await db.$count(
      pushDevices,
      and(eq(pushDevices.userId, userId), eq(pushDevices.isRemoved, false)),
    ),
    lastPush: push ? { at: push.at.getTime(), result: push.result, status: push.status } : null,
  };
}

/** Paddle's charges do not move with a trial of ours. */
const goesOnCharging = ({ subscription, cancelAskedAt }: Purchase) =>
  subscription !== null &&
  PAYING_STATUSES.includes(subscription.status) &&
  !subscription.scheduledAction &&
  !cancelAskedAt;

/** From its end, or from now if it is over or there was none. */
export async function lengthenTrial(
  { db, now }: Desk,
  userId: string,
  days: number,
): Promise<void> {
  await findUser(db, userId);
  if ((await loadOwner(db, userId)).purchases.some(goesOnCharging)) throw refusal("still-charged");
  const redeemedAt = new Date(now());
  await db.transaction(async (transaction) => {
    await transaction
      .insert(redemptions)
      .values({
        userId,
        code: GIVEN_BY_ADMIN,
        type: "trial",
        redeemedAt,
        trialEndsAt: new Date(now() + days * DAY_MS),
      })
      .onConflictDoUpdate({
        target: redemptions.userId,
        targetWhere: sql`type = 'trial'`,
        set: {
          trialEndsAt: sql`greatest(${redemptions.trialEndsAt}, ${redeemedAt}) + ${days * 24}::int * interval '1 hour'`,
        },
      });
    await wakeJob(transaction, userId, now());
  });
}

export async function mailVerification(
  { db, config, auth, origin, sendMail }: Desk,
  userId: string,
) {
  const { email, emailVerified, language } = await findUser(db, userId);
  if (emailVerified) throw refusal("already-verified");
  requireMail(config);
  const { secret, emailVerification } = auth.options;
  const token = await createEmailVerificationToken(
    secret,
    email,
    undefined,
    emailVerification.expiresIn,
    { userId },
  );
  await sendMail({
    userId,
    to: email,
    ...MAIL_TEXTS[toLanguage(language)].verify(`${origin}/auth/callback?verify=${token}`),
  });
}

/** The owner's can be reset only on the command line, so that no other admin can weaken it. */
export async function removeFactors(desk: Desk, adminId: string, userId: string): Promise<void> {
  const user = await findUser(desk.db, userId);
  if (userId === adminId) throw refusal("own-account");
  if (isOwner(user, desk.config)) throw accountRefusal("owner");
  await resetSecondFactors(desk.db, userId);
  await tellMember(desk, user, "twoFactorOff");
}
