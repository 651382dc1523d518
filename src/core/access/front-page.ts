import type { Language } from "#core/settings/language.ts";

/** Lets the server send the front page in the language that this device has chosen. */
export const LANGUAGE_COOKIE = "dagbok.language";

/** Stands for the trial's length in the built front page. Every allowed length is a plural too. */
export const TRIAL_DAYS_SLOT = 987_650;

export function welcomeFile(language: Language, hasTrial: boolean): string {
  return `welcome-${language}${hasTrial ? "-trial" : ""}.html`;
}
