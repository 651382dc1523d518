import * as z from "zod/mini";
import { DeviceValue } from "#web/store/device-value.ts";
import { Observable } from "#web/store/observable.ts";

export const THEMES = ["system", "light", "dark"] as const;

/** `public/theme.js` reads the same key before the app has loaded. */
export const chosenTheme = new DeviceValue("dagbok.theme", z.enum(THEMES));
export const isDark = new Observable(false);

export function followTheme(): void {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  function apply() {
    const root = document.documentElement;
    const theme = chosenTheme.get() ?? "system";
    root.dataset.theme = theme;
    isDark.set(theme === "system" ? systemIsDark.matches : theme === "dark");
    for (const meta of document.querySelectorAll("meta[name=theme-color]")) {
      meta.setAttribute("content", getComputedStyle(root).backgroundColor);
    }
  }
  chosenTheme.subscribe(apply);
  systemIsDark.addEventListener("change", apply);
  apply();
}
