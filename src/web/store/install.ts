import { Observable } from "./observable.ts";

/** Opens the browser's own install dialog. Only some browsers offer one. */
export const installOffer = new Observable<(() => void) | undefined>(undefined);

export function catchInstallOffer(): void {
  addEventListener("beforeinstallprompt", (event) => {
    installOffer.set(() => {
      if ("prompt" in event && typeof event.prompt === "function") event.prompt();
      installOffer.set(undefined);
    });
  });
}

export const isInstalled = () =>
  matchMedia("(display-mode: standalone)").matches ||
  ("standalone" in navigator && navigator.standalone === true);
