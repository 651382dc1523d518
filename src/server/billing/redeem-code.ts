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
import { codes, redemptions } from "./tables.ts";

/** Undefined when the code was redeemed. */
export function redeemCode(
  db: Db,
  { userId, typed, now }: { userId: string; typed: string; now: number },
): Promise<CodeProblem | undefined> {
  const name = normaliseCode(cleanText(typed));

  return db.transaction(async (transaction) => {
    // The first lock keeps a member to one trial, the second a code to its number of uses.
    await transaction.select().from(users).where(eq(users.id, userId)).for("no key update");
    const [code] = await transaction.select().from(codes).where(eq(codes.code, name)).for("update");
    if (!code) return "code-invalid";

    const used = await transaction.select().from(redemptions).where(eq(redemptions.userId, userId));
    const member = {
      usedThisCode: used.some((redemption) => redemption.code === name),
      usedTypes: used.map((redemption) => redemption.type),
    };
    const problem = redemptionProblem(code, member, new Date(now));
    if (problem) return problem;

    await transaction.insert(redemptions).values({
      userId,
      code: name,
      type: code.type,
      redeemedAt: new Date(now),
      trialEndsAt: code.trialDays === null ? null : new Date(now + code.trialDays * DAY_MS),
    });
    await transaction
      .update(codes)
      .set({ usedCount: code.usedCount + 1 })
      .where(eq(codes.code, name));
    return undefined;
  });
}

/** Null unless the trial that needs no typed code is on offer. */
export async function welcomeTrialDays(db: Db, now: number): Promise<number | null> {
  const [code] = await db.select().from(codes).where(eq(codes.code, WELCOME_CODE));
  return code && !availabilityProblem(code, new Date(now)) ? code.trialDays : null;
}
