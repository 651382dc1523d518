import { eq, inArray } from "drizzle-orm";
import type * as z from "zod/mini";
import { namesOf } from "#core/accounts/credentials.ts";
import type { editUser } from "#core/admin/users.ts";
import { isRunning } from "#core/billing/purchase.ts";
import { toLanguage } from "#core/settings/language.ts";
import { changePrivacy } from "#server/accounts/change-privacy.ts";
import { grantAdmin, revokeAdmin } from "#server/accounts/change-role.ts";
import { eraseAccount } from "#server/accounts/erase-account.ts";
import { MAIL_TEXTS } from "#server/accounts/mail-texts.ts";
import { refusal as accountRefusal } from "#server/accounts/refusals.ts";
import { requireMail } from "#server/accounts/require-mail.ts";
import { users } from "#server/accounts/tables.ts";
import { files } from "#server/attachments/tables.ts";
import { loadOwner, loadPurchases } from "#server/billing/load-purchases.ts";
import { checkouts } from "#server/billing/tables.ts";
import type { Desk } from "./desk.ts";
import { findUser } from "./find-user.ts";

export async function setAdmin(
  { db, config }: Desk,
  userId: string,
  isAdmin: boolean,
): Promise<void> {
  if (isAdmin) return grantAdmin(db, userId);
  const outcome = await revokeAdmin(db, config, userId);
  if (outcome === "owner" || outcome === "last-admin") throw accountRefusal(outcome);
}

/** What can be refused comes first, so that a refusal leaves everything as it was. */
export async function changeUser(desk: Desk, edit: z.infer<typeof editUser.input>): Promise<void> {
  const { db, now, config, origin, sendMail } = desk;
  const { userId, admin, privacy, requestsExport, requestsDeletion, ...names } = edit;
  const user = await findUser(db, userId);
  if (requestsExport) requireMail(config);
  if (admin !== undefined) await setAdmin(desk, userId, admin);

  const moment = new Date(now());
  await db
    .update(users)
    .set({
      ...namesOf({ ...user, ...names }),
      ...(requestsExport && { exportRequestedAt: moment }),
      ...(requestsDeletion !== undefined && {
        deletionRequestedAt: requestsDeletion ? moment : null,
      }),
    })
    .where(eq(users.id, userId));
  if (privacy) await changePrivacy(desk, userId, privacy);

  // The export is made in the member's own browser, so no admin and no mail server sees it.
  if (!requestsExport) return;
  const text = MAIL_TEXTS[toLanguage(user.language)].export(`${origin}/data-management`);
  await sendMail({ userId, to: user.email, ...text });
}

/** The member's own erasure, after which it waits to tell what is left to do. */
export async function removeUser(desk: Desk, userId: string) {
  const { db, billing } = desk;
  await findUser(db, userId);
  const running = (await loadOwner(db, userId)).purchases.filter(isRunning);
  await eraseAccount(desk, userId);
  if (running.length > 0) await billing?.run();

  const ids = running.map(({ transactionId }) => transactionId);
  const waiting = (await loadPurchases(db, inArray(checkouts.transactionId, ids))).filter(
    isRunning,
  );
  return {
    subscriptionsEnded: running.length - waiting.length,
    subscriptionsWaiting: waiting.map((each) => each.subscriptionId ?? each.transactionId),
    areFilesLeft: (await db.$count(files, eq(files.userId, userId))) > 0,
  };
}
