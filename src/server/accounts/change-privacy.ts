import { eq } from "drizzle-orm";
import type { Privacy } from "#core/accounts/viewer.ts";
import { forgetMember, forgetVisits } from "#server/analytics/forget.ts";
import type { Services } from "#server/platform/services.ts";
import { users } from "./tables.ts";

/** Withdrawing a consent also takes the member's name off what was collected under it. */
export function changePrivacy(
  { db, now }: Services,
  userId: string,
  { analytics, cookies, marketing }: Partial<Privacy>,
): Promise<void> {
  return db.transaction(async (transaction) => {
    await transaction
      .update(users)
      .set({
        allowsAnalytics: analytics,
        allowsCookies: cookies,
        allowsMarketing: marketing,
        privacyChangedAt: new Date(now()),
      })
      .where(eq(users.id, userId));
    if (analytics === false) await forgetMember(transaction, userId);
    else if (cookies === false) await forgetVisits(transaction, userId);
  });
}
