import { Dexie } from "dexie";
import * as z from "zod/mini";
import { cachedAccessHolds } from "#core/access/access.ts";
import type { Standing } from "#core/access/routes.ts";
import {
  proofSchema,
  type Viewer,
  viewerResponseSchema,
  viewerSchema,
} from "#core/accounts/viewer.ts";
import { callApi } from "./api.ts";
import { DeviceDatabase, databaseName } from "./database.ts";
import { DeviceValue } from "./device-value.ts";
import { setDismissed } from "./dismissed.ts";
import { countDrafts, removeDrafts } from "./drafts.ts";
import { firstRun } from "./first-run.ts";
import { forgetHiddenPages } from "./hidden-page-list.ts";
import { removeLock } from "./lock.ts";
import { forgetNotificationChoices } from "./notification-choices.ts";
import { Observable } from "./observable.ts";
import { openCheckIn } from "./open-check-in.ts";
import { countUnsent } from "./unsent.ts";

const OTHER_TABS_MS = 1000;

const sessionSchema = z.object({
  viewer: viewerSchema,
  /** The server no longer knows the session. The device's copy stays usable. */
  expired: z.boolean(),
  /** The server's time less the device's, so that a wrong clock does not end access. */
  clockOffset: z.number(),
  proof: z.optional(proofSchema),
});
export type Session = z.infer<typeof sessionSchema>;

/** The server's last answer. It opens the app without the network, and grants nothing there. */
export const session = new DeviceValue("dagbok.session", sessionSchema);

/** False until the server has been asked once, with or without an answer. */
export const hasAsked = new Observable(false);

/** Why the server has just closed the account on this device. */
export const endedBy = new Observable<"revoked" | "deleted" | undefined>(undefined);

/** An account whose sign-out has yet to reach the server. Scripts cannot clear its cookie. */
const leaving = new DeviceValue("dagbok.leaving", z.string());

export const isLeaving = (accountId: string) => leaving.get() === accountId;

export function standingOf(current: Session | undefined, now: number): Standing {
  if (!current) return null;
  const { viewer, expired, clockOffset } = current;
  return {
    premium: cachedAccessHolds(viewer.access, now + clockOffset),
    admin: viewer.admin,
    sessionExpired: expired,
  };
}

async function askServer(account?: string) {
  const answer = await callApi("/api/v1/viewer", { account });
  const { viewer, serverTime, proof, ended } = viewerResponseSchema.parse(answer);
  const clockOffset = serverTime - Date.now();
  return { fetched: viewer ? { viewer, expired: false, clockOffset, proof } : undefined, ended };
}

export async function fetchSession(): Promise<Session | undefined> {
  return (await askServer()).fetched;
}

async function removeCopy(accountId: string): Promise<void> {
  removeDrafts(accountId);
  removeLock(accountId);
  openCheckIn.set(undefined);
  await Dexie.delete(databaseName(accountId));
}

async function finishLeaving(accountId: string, signedIn: Viewer | undefined): Promise<void> {
  await removeCopy(accountId);
  if (signedIn?.id === accountId) {
    await callApi("/api/auth/sign-out", { body: {}, account: accountId });
  }
  leaving.set(undefined);
}

/** Removes all that this device has of an account that no longer exists. */
export async function forgetAccount(accountId: string): Promise<void> {
  endedBy.set("deleted");
  forgetHiddenPages(accountId);
  setDismissed(accountId, []);
  forgetNotificationChoices(accountId);
  if (firstRun.get()?.account === accountId) firstRun.set(undefined);
  await endSession(accountId);
}

/** The diary leaves the screen. Its copy stays only if it holds what the server does not. */
async function closeRevoked(accountId: string): Promise<void> {
  endedBy.set("revoked");
  session.set(undefined);
  // Other tabs need a moment to hear of it and put down what is being typed in them.
  await new Promise((resolve) => setTimeout(resolve, OTHER_TABS_MS));
  const db = new DeviceDatabase(accountId);
  const unsent = (await countUnsent(db)) + countDrafts(accountId);
  db.close();
  if (unsent === 0 && session.get()?.viewer.id !== accountId) await Dexie.delete(db.name);
}

/** Never fails, and a slow or missing answer signs nobody out. */
export async function refreshSession(): Promise<void> {
  const [before, leftId] = [session.get(), leaving.get()];
  try {
    const { fetched, ended } = await askServer(before?.viewer.id);
    // Someone signed in or out meanwhile, here or in another tab.
    if (session.get() !== before || leaving.get() !== leftId) return;
    if (leftId !== undefined) await finishLeaving(leftId, fetched?.viewer);
    else if (before && ended === "deleted") await forgetAccount(before.viewer.id);
    else if (before && ended === "revoked") await closeRevoked(before.viewer.id);
    else session.set(fetched ?? (before && { ...before, expired: true }));
  } catch {
    // The cached answer stands.
  } finally {
    hasAsked.set(true);
  }
}

export function startSession(fetched: Session): void {
  leaving.set(undefined);
  session.set(fetched);
}

/** Removes the device's copy at once, and ends the server's session as soon as it can. */
export async function endSession(accountId: string): Promise<void> {
  leaving.set(accountId);
  session.set(undefined);
  await removeCopy(accountId);
  void refreshSession();
}
