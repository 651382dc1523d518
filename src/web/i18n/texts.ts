import { createInstance, type TFunction } from "i18next";
import * as z from "zod/mini";
import { LANGUAGE_COOKIE } from "#core/access/front-page.ts";
import { LANGUAGES, type Language } from "#core/settings/language.ts";
import { createFormat, type Format } from "#core/text/format.ts";
import { DeviceValue } from "#web/store/device-value.ts";
import { Observable, useObservable } from "#web/store/observable.ts";
import type { Messages } from "./messages/en.ts";
import type { ScreenMessages } from "./messages/en-screens.ts";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: Messages & ScreenMessages };
  }
}

export interface Texts {
  language: Language;
  t: TFunction;
  format: Format;
}

const COOKIE_SECONDS = 400 * 24 * 60 * 60;

const LOADERS = {
  en: {
    start: () => import("./messages/en.ts"),
    screens: () => import("./messages/en-screens.ts"),
  },
  is: {
    start: () => import("./messages/is.ts"),
    screens: () => import("./messages/is-screens.ts"),
  },
};

export const chosenLanguage = new DeviceValue("dagbok.language", z.enum(LANGUAGES));
export const texts = new Observable<Texts | undefined>(undefined);

export async function loadTexts(language: Language, withScreens = true): Promise<Texts> {
  const { start, screens } = LOADERS[language];
  const parts = await Promise.all([start(), withScreens ? screens() : undefined]);
  const messages = { ...parts[0].messages, ...parts[1]?.messages };
  const format = createFormat(language);
  const i18next = createInstance();
  const t = await i18next.init({
    lng: language,
    resources: { [language]: { translation: messages } },
    // React escapes, and a member's text is never searched for placeholders.
    interpolation: { escapeValue: false, skipOnVariables: true },
    // The types cannot tell that a screen's text is used before it has loaded. Browser tests can.
    saveMissing: true,
    missingKeyHandler: (_languages, _namespace, key) => console.error(`The text ${key} is missing`),
  });
  i18next.services.formatter?.add("number", (value) => format.number(Number(value)));
  return { language, t, format };
}

let wantsScreens = false;
let hasScreens = false;

async function showChosenLanguage(): Promise<void> {
  const [language, withScreens] = [chosenLanguage.get() ?? "en", wantsScreens];
  const loaded = await loadTexts(language, withScreens);
  const isOutdated = language !== (chosenLanguage.get() ?? "en") || withScreens !== wantsScreens;
  if (isOutdated) return showChosenLanguage();
  hasScreens = withScreens;
  document.documentElement.lang = language;
  // biome-ignore lint/suspicious/noDocumentCookie: older Safari has no Cookie Store API
  document.cookie = `${LANGUAGE_COOKIE}=${language}; path=/; max-age=${COOKIE_SECONDS}; samesite=lax`;
  texts.set(loaded);
}

export function followLanguage(): Promise<void> {
  chosenLanguage.subscribe(() => void showChosenLanguage());
  return showChosenLanguage();
}

/** For everything that is loaded on demand and says what Home does not. */
export async function loadScreenTexts(): Promise<void> {
  wantsScreens = true;
  if (!hasScreens) await showChosenLanguage();
}

export function useTexts(): Texts {
  const current = useObservable(texts);
  if (!current) throw new Error("No language is loaded");
  return current;
}
