import { eq } from "drizzle-orm";
import {
  availabilityProblem,
  type CodeProblem,
  normaliseCode,
  redemptionProblem,
  WELCOME_CODE,
} from "#core/billing/codes.ts";
import { cleanText } from "#core/records/clean-text.ts";
import { DAY_MS } from "#core/time/durations.ts";
import { users } from "#server/accounts/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { askForReview } from "./store-fact.ts";
import { codes, redemptions } from "./tables.ts";

export interface Attempt {
  userId: string;
  typed: string;
  now: number;
}

/** The first lock keeps a member to one trial, the second a code to its number of uses. */
export async function lockCode(transaction: Db, { userId, typed }: Attempt) {
  const name = normaliseCode(cleanText(typed));
  await transaction.select().from(users).where(eq(users.id, userId)).for("no key update");
  const [code] = await transaction.select().from(codes).where(eq(codes.code, name)).for("update");
  const used = await transaction.select().from(redemptions).where(eq(redemptions.userId, userId));
  const member = {
    usedThisCode: used.some((redemption) => redemption.code === name),
    usedTypes: used.map((redemption) => redemption.type),
  };
  return { code, member };
}

export async function takeUse(
  transaction: Db,
  { code, type, trialDays, usedCount }: typeof codes.$inferSelect,
  { userId, now }: Attempt,
): Promise<void> {
  await transaction.insert(redemptions).values({
    userId,
    code,
    type,
    redeemedAt: new Date(now),
    trialEndsAt: trialDays === null ? null : new Date(now + trialDays * DAY_MS),
  });
  await transaction
    .update(codes)
    .set({ usedCount: usedCount + 1 })
    .where(eq(codes.code, code));
}

/** Undefined when the code was redeemed. */
export function redeemCode(
  db: Db,
  attempt: Attempt,
  isSubscribed: boolean,
): Promise<CodeProblem | undefined> {
  return db.transaction(async (transaction) => {
    const { code, member } = await lockCode(transaction, attempt);
    if (!code) return "code-invalid";
    const problem = redemptionProblem(code, { ...member, isSubscribed }, new Date(attempt.now));
    if (problem) return problem;

    await takeUse(transaction, code, attempt);
    if (code.type === "free") await askForReview(transaction, attempt.userId, attempt.now);
    return undefined;
  });
}

/** Null unless the trial that needs no typed code is on offer. */
export async function welcomeTrialDays(db: Db, now: number): Promise<number | null> {
  const [code] = await db.select().from(codes).where(eq(codes.code, WELCOME_CODE));
  return code && !availabilityProblem(code, new Date(now)) ? code.trialDays : null;
}
