import * as z from "zod/mini";
import {
  type Announcement,
  CONTENT_PATHS,
  contentSchema,
  overridesSchema,
} from "#core/content/protocol.ts";
import { HOUR_MS } from "#core/time/durations.ts";
import { editedTexts, texts } from "#web/i18n/texts.ts";
import { ApiError, callApi, NetworkError } from "#web/store/api.ts";
import { currentAccount } from "#web/store/current-account.ts";
import { DeviceValue } from "#web/store/device-value.ts";
import { dismissedBy, setDismissed } from "#web/store/dismissed.ts";
import { Observable } from "#web/store/observable.ts";
import { showToast } from "#web/ui/toasts.ts";

/** Kept, so that the page does not move under the member when the server's answer comes. */
export const seasons = new DeviceValue("dagbok.seasons", contentSchema.shape.backgrounds);
export const showsBackgrounds = new DeviceValue("dagbok.backgrounds", z.boolean());
export const unseen = new Observable<Announcement[]>([]);

/** Since the start, because an answer that was asked for earlier may still list them. */
const dismissedNow = new Set<string>();

const sendSeen = (account: string, id: string) =>
  callApi(CONTENT_PATHS.seen, { body: { id }, account });

function keep<Value>(stored: DeviceValue<Value>, value: Value, empty: Value): void {
  if (JSON.stringify(value) !== JSON.stringify(stored.get() ?? empty)) stored.set(value);
}

async function fetchTexts(): Promise<void> {
  keep(editedTexts, overridesSchema.parse(await callApi(CONTENT_PATHS.texts)), { en: {}, is: {} });
}

async function fetchContent(): Promise<void> {
  const account = currentAccount.get()?.id;
  if (!account) return;
  const content = contentSchema.parse(await callApi(CONTENT_PATHS.current, { account }));
  if (account !== currentAccount.get()?.id) return;
  keep(seasons, content.backgrounds, []);
  const dismissed = new Set([...dismissedNow, ...dismissedBy(account)]);
  unseen.set(content.announcements.filter(({ id }) => !dismissed.has(id)));
  const untold = content.announcements.map(({ id }) => id).filter((id) => dismissed.has(id));
  setDismissed(account, untold);
  await Promise.allSettled(untold.map((id) => sendSeen(account, id)));
}

/** Being offline or signed out is no news. What was fetched before stands. */
function tellOf(error: unknown): void {
  const text = texts.get()?.t("shell.messagesFailed");
  if (text && error instanceof ApiError && error.code === "server-error") showToast({ text });
}

export async function refreshPublished(): Promise<void> {
  await Promise.all([fetchTexts().catch(() => undefined), fetchContent().catch(tellOf)]);
}

export async function markSeen(account: string, id: string): Promise<void> {
  dismissedNow.add(id);
  setDismissed(account, [...dismissedBy(account), id]);
  unseen.set(unseen.get().filter((other) => other.id !== id));
  try {
    await sendSeen(account, id);
  } catch (error) {
    // The server is told when it next lists the announcement.
    if (!(error instanceof NetworkError)) throw error;
  }
}

/** Announcements, backgrounds and edited texts: at the start, on coming back, and hourly. */
export function followPublished(): void {
  const refresh = () => document.hidden || void refreshPublished();
  currentAccount.subscribe(() => {
    dismissedNow.clear();
    unseen.set([]);
    refresh();
  });
  document.addEventListener("visibilitychange", refresh);
  addEventListener("online", refresh);
  setInterval(refresh, HOUR_MS);
  refresh();
}
