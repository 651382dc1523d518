import { createInstance, type TFunction } from "i18next";
import * as z from "zod/mini";
import { LANGUAGE_COOKIE } from "#core/access/front-page.ts";
import { overridesSchema } from "#core/content/protocol.ts";
import { withOverrides } from "#core/content/texts.ts";
import { LANGUAGES, type Language } from "#core/settings/language.ts";
import { createFormat, type Format } from "#core/text/format.ts";
import { DeviceValue } from "#web/store/device-value.ts";
import { Observable, useObservable } from "#web/store/observable.ts";
import type { Messages } from "./messages/en.ts";
import type { ConsoleMessages } from "./messages/en-console.ts";
import type { ScreenMessages } from "./messages/en-screens.ts";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: Messages & ScreenMessages & ConsoleMessages };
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
    console: () => import("./messages/en-console.ts"),
  },
  is: {
    start: () => import("./messages/is.ts"),
    screens: () => import("./messages/is-screens.ts"),
    console: () => import("./messages/is-console.ts"),
  },
};

type Part = keyof typeof LOADERS.en;

/** What admins have changed, kept so that it also shows offline. */
export const editedTexts = new DeviceValue("dagbok.texts", overridesSchema);
export const chosenLanguage = new DeviceValue("dagbok.language", z.enum(LANGUAGES));
export const texts = new Observable<Texts | undefined>(undefined);

export async function loadTexts(
  language: Language,
  parts: Part[] = ["start", "screens"],
): Promise<Texts> {
  const loaded = await Promise.all(parts.map((part) => LOADERS[language][part]()));
  const builtIn = Object.assign({}, ...loaded.map(({ messages }) => messages));
  const messages = withOverrides(builtIn, editedTexts.get()?.[language] ?? {});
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

let wanted: Part[] = ["start"];
let shown: Part[] = [];

async function showChosenLanguage(): Promise<void> {
  const [language, parts] = [chosenLanguage.get() ?? "en", wanted];
  const loaded = await loadTexts(language, parts);
  const isOutdated = language !== (chosenLanguage.get() ?? "en") || parts !== wanted;
  if (isOutdated) return showChosenLanguage();
  shown = parts;
  document.documentElement.lang = language;
  // biome-ignore lint/suspicious/noDocumentCookie: older Safari has no Cookie Store API
  document.cookie = `${LANGUAGE_COOKIE}=${language}; path=/; max-age=${COOKIE_SECONDS}; samesite=lax`;
  texts.set(loaded);
}

export function followLanguage(): Promise<void> {
  for (const source of [chosenLanguage, editedTexts])
    source.subscribe(() => void showChosenLanguage());
  return showChosenLanguage();
}

async function loadPart(part: Part): Promise<void> {
  if (shown.includes(part)) return;
  if (!wanted.includes(part)) wanted = [...wanted, part];
  await showChosenLanguage().catch((error: unknown) => {
    // The console's texts are not stored for offline use, and must not hold up the others.
    wanted = wanted.filter((other) => other !== part || shown.includes(other));
    throw error;
  });
}

/** For everything that is loaded on demand and says what Home does not. */
export const loadScreenTexts = () => loadPart("screens");
export const loadConsoleTexts = () => loadPart("console");

export function useTexts(): Texts {
  const current = useObservable(texts);
  if (!current) throw new Error("No language is loaded");
  return current;
}
