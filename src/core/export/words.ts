import type { MealType } from "#core/food/meal-type.ts";
import type { Nutrient } from "#core/food/nutrients.ts";
import type { Energy, Mood } from "#core/journal/mood.ts";
import type { Language } from "#core/settings/language.ts";
import type { When } from "#core/time/day.ts";

export type Label =
  | Nutrient
  | "date"
  | "time"
  | "title"
  | "mood"
  | "level"
  | "energy"
  | "tags"
  | "favorite"
  | "meal"
  | "food"
  | "amount"
  | "unit"
  | "activity"
  | "minutes"
  | "notes"
  | "journal"
  | "undated"
  | "notIncluded";

/** What the files that people read say, in the member's language. */
export interface ExportWords {
  language: Language;
  label(label: Label): string;
  mood(mood: Mood): string;
  energy(energy: Energy): string;
  mealType(mealType: MealType): string;
  when(when: When): string;
}
