export const LANGUAGES = ["en", "is"] as const;
export type Language = (typeof LANGUAGES)[number];

export function toLanguage(value: unknown): Language {
  return value === "is" ? "is" : "en";
}
