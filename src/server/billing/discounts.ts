import { and, eq, isNotNull, isNull, lt, notExists, or, sql } from "drizzle-orm";
import { discountProblem } from "#core/billing/codes.ts";
import { HOUR_MS } from "#core/time/durations.ts";
import type { Db } from "#server/platform/database/database.ts";
import { type Attempt, lockCode, takeUse } from "./redeem-code.ts";
import { codeRefusal } from "./refusals.ts";
import { checkouts, codes, redemptions } from "./tables.ts";

const isHold = (userId: string, code: string) =>
  and(eq(redemptions.userId, userId), eq(redemptions.code, code));

/**
 * Refuses a discount that the member cannot have. With `hold`, one of its uses is theirs until
 * their checkout closes unpaid, so that nobody is shown a price and then denied it.
 */
export function checkDiscount(db: Db, attempt: Attempt, { hold }: { hold: boolean }) {
  const { userId, now } = attempt;
  return db.transaction(async (transaction) => {
    const { code, member } = await lockCode(transaction, attempt);
    if (!code?.discountId || code.percentage === null) throw codeRefusal("code-invalid");
    const paidWith = await transaction.$count(
      checkouts,
      and(
        eq(checkouts.userId, userId),
        eq(checkouts.code, code.code),
        or(isNotNull(checkouts.paidAt), isNotNull(checkouts.subscriptionId)),
      ),
    );
    const standing = { holds: member.usedThisCode, hasPaidWith: paidWith > 0 };
    const problem = discountProblem(code, standing, new Date(now));
    if (problem) throw codeRefusal(problem);

    if (hold && !standing.holds) await takeUse(transaction, code, attempt);
    else if (hold) {
      const redeemedAt = new Date(now);
      await transaction.update(redemptions).set({ redeemedAt }).where(isHold(userId, code.code));
    }
    return { code: code.code, percentage: code.percentage, discountId: code.discountId };
  });
}

/** Gives back the uses that were held for checkouts that came to nothing. */
export async function releaseDiscounts(db: Db, now: number): Promise<void> {
  const standing = db
    .select({ one: sql`1` })
    .from(checkouts)
    .where(
      and(
        eq(checkouts.userId, redemptions.userId),
        eq(checkouts.code, redemptions.code),
        isNull(checkouts.closedAt),
      ),
    );
  // A hold comes a moment before its checkout.
  const isSettled = lt(redemptions.redeemedAt, new Date(now - HOUR_MS));
  const isIdle = and(eq(redemptions.type, "discount"), isSettled, notExists(standing));

  for (const { userId, code } of await db.select().from(redemptions).where(isIdle)) {
    await db.transaction(async (transaction) => {
      await lockCode(transaction, { userId, typed: code, now });
      const released = await transaction
        .delete(redemptions)
        .where(and(isHold(userId, code), isIdle))
        .returning();
      await transaction
        .update(codes)
        .set({ usedCount: sql`greatest(0, ${codes.usedCount} - ${released.length})` })
        .where(eq(codes.code, code));
    });
  }
}
