import { RouterProvider } from "@tanstack/react-router";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { reportBrowserHourly } from "#web/features/analytics/count-use.ts";
import { reportUncaughtErrors } from "#web/features/analytics/report-errors.ts";
import { followPublished } from "#web/features/published/follow-published.ts";
import { followLanguage } from "#web/i18n/texts.ts";
import { followSession } from "#web/store/current-account.ts";
import { catchInstallOffer } from "#web/store/install.ts";
import { refreshInstance } from "#web/store/instance.ts";
import { ignoreStrayDoubleTaps } from "#web/ui/double-taps.ts";
import { followTheme } from "#web/ui/theme.ts";
import { followLock } from "./follow-lock.ts";
import { followNotificationTaps } from "./follow-taps.ts";
import { moveDeviceListsWhenDue } from "./move-device-lists.ts";
import { rememberLanguageForMail } from "./remember-language.ts";
import { createAppRouter } from "./router.tsx";
import { tellOfSignOut } from "./tell-of-sign-out.ts";
import { watchForUpdates } from "./updates.ts";

async function start(container: HTMLElement): Promise<void> {
  // Without https a browser has neither Web Locks nor service workers.
  if (!isSecureContext) throw new Error("The page is not served over https");
  reportUncaughtErrors();
  followTheme();
  ignoreStrayDoubleTaps();
  catchInstallOffer();
  followSession();
  followLock();
  tellOfSignOut();
  rememberLanguageForMail();

  await Promise.all([
    followLanguage(),
    "Temporal" in globalThis || import("temporal-polyfill/global"),
    // The front page is on show already, and must not change when React takes it over.
    container.hasChildNodes() && refreshInstance(),
  ]);
  moveDeviceListsWhenDue();
  followPublished();
  reportBrowserHourly();
  const router = createAppRouter();
  followNotificationTaps((link) => router.history.push(link));
  await router.load();
  createRoot(container).render(
    <StrictMode>
      <RouterProvider router={router} />
    </StrictMode>,
  );
  // A browser may refuse service workers, or the line may drop. The next start tries again.
  watchForUpdates().catch((error: unknown) => console.warn("Not ready to open offline", error));
}

const container = document.getElementById("app");
if (container) {
  start(container).catch((error: unknown) => {
    // No language has loaded, so the page itself holds this text.
    const template = document.querySelector<HTMLTemplateElement>("#cannot-start");
    if (template) container.replaceChildren(template.content);
    throw error;
  });
}
