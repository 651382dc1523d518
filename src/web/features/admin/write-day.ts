import type { Language } from "#core/settings/language.ts";
import { createFormat } from "#core/text/format.ts";
import type { Day } from "#core/time/day.ts";

/** "Mar 5, 2026" in English, or "Mar 05, 2026" with two digits. Icelandic is as in the rest of the app. */
export function writeDay(day: Day, language: Language, digits: 1 | 2 = 1): string {
  const format = createFormat(language);
  if (language !== "en") return format.date(day, { width: "short", year: true });
  const date = Temporal.PlainDate.from(day);
  return `${format.monthName(date.month, "short")} ${String(date.day).padStart(digits, "0")}, ${date.year}`;
}
