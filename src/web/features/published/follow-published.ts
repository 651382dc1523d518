import * as z from "zod/mini";
import {
  type Announcement,
  CONTENT_PATHS,
  contentSchema,
  overridesSchema,
} from "#core/content/protocol.ts";
import { HOUR_MS } from "#core/time/durations.ts";
import { editedTexts, texts } from "#web/i18n/texts.ts";
import { ApiError, callApi } from "#web/store/api.ts";
import { currentAccount } from "#web/store/current-account.ts";
import { DeviceValue } from "#web/store/device-value.ts";
import { Observable } from "#web/store/observable.ts";
import { showToast } from "#web/ui/toasts.ts";

/** Kept, so that the page does not move under the member when the server's answer comes. */
export const seasons = new DeviceValue("dagbok.seasons", contentSchema.shape.backgrounds);
export const showsBackgrounds = new DeviceValue("dagbok.backgrounds", z.boolean());
export const unseen = new Observable<Announcement[]>([]);

/** Also those that the server could not be told of. */
const dismissed = new Set<string>();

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
  unseen.set(content.announcements.filter(({ id }) => !dismissed.has(id)));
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
  dismissed.add(id);
  unseen.set(unseen.get().filter((other) => other.id !== id));
  await callApi(CONTENT_PATHS.seen, { body: { id }, account });
}

/** Announcements, backgrounds and edited texts: at the start, on coming back, and hourly. */
export function followPublished(): void {
  const refresh = () => document.hidden || void refreshPublished();
  currentAccount.subscribe(() => {
    dismissed.clear();
    unseen.set([]);
    refresh();
  });
  document.addEventListener("visibilitychange", refresh);
  addEventListener("online", refresh);
  setInterval(refresh, HOUR_MS);
  refresh();
}
