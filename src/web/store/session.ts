import { Dexie } from "dexie";
import * as z from "zod/mini";
import { cachedAccessHolds } from "#core/access/access.ts";
import type { Standing } from "#core/access/routes.ts";
import { type Viewer, viewerResponseSchema, viewerSchema } from "#core/accounts/viewer.ts";
import { callApi } from "./api.ts";
import { databaseName } from "./database.ts";
import { DeviceValue } from "./device-value.ts";
import { removeDrafts } from "./drafts.ts";
import { Observable } from "./observable.ts";

const sessionSchema = z.object({
  viewer: viewerSchema,
  /** The server no longer knows the session. The device's copy stays usable. */
  expired: z.boolean(),
  /** The server's time less the device's, so that a wrong clock does not end access. */
  clockOffset: z.number(),
});
export type Session = z.infer<typeof sessionSchema>;

/** The server's last answer. It opens the app without the network, and grants nothing there. */
export const session = new DeviceValue("dagbok.session", sessionSchema);

/** False until the server has been asked once, with or without an answer. */
export const hasAsked = new Observable(false);

/** An account whose sign-out has yet to reach the server. Scripts cannot clear its cookie. */
const leaving = new DeviceValue("dagbok.leaving", z.string());

export function standingOf(current: Session | undefined, now: number): Standing {
  if (!current) return null;
  const { viewer, expired, clockOffset } = current;
  return {
    premium: cachedAccessHolds(viewer.access, now + clockOffset),
    admin: viewer.admin,
    sessionExpired: expired,
  };
}

export async function fetchSession(): Promise<Session | undefined> {
  const { viewer, serverTime } = viewerResponseSchema.parse(await callApi("/api/v1/viewer"));
  return viewer ? { viewer, expired: false, clockOffset: serverTime - Date.now() } : undefined;
}

async function removeCopy(accountId: string): Promise<void> {
  removeDrafts(accountId);
  await Dexie.delete(databaseName(accountId));
}

async function finishLeaving(accountId: string, signedIn: Viewer | undefined): Promise<void> {
  await removeCopy(accountId);
  if (signedIn?.id === accountId) {
    await callApi("/api/auth/sign-out", { body: {}, account: accountId });
  }
  leaving.set(undefined);
}

/** Never fails, and a slow or missing answer signs nobody out. */
export async function refreshSession(): Promise<void> {
  const [before, leftId] = [session.get(), leaving.get()];
  try {
    const fetched = await fetchSession();
    // Someone signed in or out meanwhile, here or in another tab.
    if (session.get() !== before || leaving.get() !== leftId) return;
    if (leftId !== undefined) await finishLeaving(leftId, fetched?.viewer);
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
