import { and, eq, gt } from "drizzle-orm";
import * as z from "zod/mini";
import type { Viewer } from "#core/accounts/viewer.ts";
import { toLanguage } from "#core/settings/language.ts";
import { DAY_MS } from "#core/time/durations.ts";
import type { Db } from "#server/platform/database/database.ts";
import { mailMode } from "#server/platform/mail.ts";
import { hashOf, newLinkToken } from "#server/platform/secrets.ts";
import type { Services } from "#server/platform/services.ts";
import { voidLinks } from "./links.ts";
import { MAIL_TEXTS } from "./mail-texts.ts";
import { refusal } from "./refusals.ts";
import { isOwner } from "./roles.ts";
import { users, verifications } from "./tables.ts";
import { tellMember } from "./tell-member.ts";

// Better Auth's own change leaves the new address unverified, and its links cannot be taken back.
const waitingSchema = z.object({ userId: z.string(), email: z.string(), tokenHash: z.string() });

/** An account has one such row, so a new request voids the earlier link. */
const rowId = (userId: string) => `new-email:${userId}`;

async function findWaiting({ db, now }: Services, userId: string) {
  const [row] = await db
    .select()
    .from(verifications)
    .where(and(eq(verifications.id, rowId(userId)), gt(verifications.expiresAt, new Date(now()))));
  return row && waitingSchema.parse(JSON.parse(row.value));
}

export async function waitingEmail(services: Services, userId: string): Promise<string | null> {
  return (await findWaiting(services, userId))?.email ?? null;
}

export async function refuseIfTaken(db: Db, email: string): Promise<void> {
  if ((await db.$count(users, eq(users.email, email.toLowerCase()))) === 0) return;
  throw refusal("user-already-exists-use-another-email");
}

/** A reset link at the old address must not outlive it. */
async function setEmail(db: Db, userId: string, email: string, emailVerified: boolean) {
  try {
    await db.transaction(async (transaction) => {
      await transaction.update(users).set({ email, emailVerified }).where(eq(users.id, userId));
      await voidLinks(transaction, userId);
    });
  } catch (error) {
    await refuseIfTaken(db, email);
    throw error;
  }
}

/** The address changes when its link is opened. Where no mail can be sent, it changes at once. */
export async function askToChangeEmail(services: Services, viewer: Viewer, typed: string) {
  const { config, db, now, origin, sendMail } = services;
  const [email, userId] = [typed.toLowerCase(), viewer.id];
  if (email === viewer.email) throw refusal("same-email");
  if (isOwner(viewer, config)) throw refusal("owner");
  await refuseIfTaken(db, email);
  if (mailMode(config) === "off") return setEmail(db, userId, email, false);

  const token = newLinkToken();
  const waiting = {
    value: JSON.stringify({ userId, email, tokenHash: hashOf(token) }),
    expiresAt: new Date(now() + DAY_MS),
  };
  await db
    .insert(verifications)
    .values({ id: rowId(userId), identifier: rowId(userId), ...waiting })
    .onConflictDoUpdate({ target: verifications.id, set: waiting });
  const link = `${origin}/auth/callback?email=${token}`;
  await sendMail({ userId, to: email, ...MAIL_TEXTS[toLanguage(viewer.language)].newEmail(link) });
}

export async function confirmEmail(services: Services, viewer: Viewer, token: string) {
  const waiting = await findWaiting(services, viewer.id);
  if (waiting?.tokenHash !== hashOf(token)) throw refusal("invalid-token");
  if (isOwner(viewer, services.config)) throw refusal("owner");
  await setEmail(services.db, viewer.id, waiting.email, true);
  await tellMember(services, viewer, "email");
}
