import { texts } from "#web/i18n/texts.ts";
import { currentAccount } from "#web/store/current-account.ts";
import { showToast } from "#web/ui/toasts.ts";

/** Installs the service worker. A new version waits until the member takes it. */
export async function watchForUpdates(): Promise<void> {
  if (import.meta.env.DEV || !("serviceWorker" in navigator)) return;
  const { Workbox } = await import("workbox-window");
  const workbox = new Workbox("/sw.js");

  // The old version's files are gone once the new one is in control, so every tab reloads.
  async function reload() {
    await currentAccount.get()?.saveEditors();
    location.reload();
  }

  workbox.addEventListener("waiting", () => {
    workbox.addEventListener("controlling", reload);
    const t = texts.get()?.t;
    if (!t) return;
    const action = { label: t("shell.update"), run: () => workbox.messageSkipWaiting() };
    showToast({ key: "update", text: t("shell.updateReady"), stays: true, action });
  });
  const registration = await workbox.register();

  // An installed app can stay open for weeks without a reload.
  document.addEventListener("visibilitychange", () => {
    if (document.visibilityState === "visible") registration?.update().catch(() => undefined);
  });
}
