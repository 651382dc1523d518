import { isInDiary, withPlanned, workoutKind } from "#core/exercise/workout.ts";
import { MEAL_TYPES } from "#core/food/meal-type.ts";
import { NUTRIENTS } from "#core/food/nutrients.ts";
import { mealKind } from "#core/food-diary/meal.ts";
import { entryKind } from "#core/journal/entry.ts";
import { MOOD_LEVELS, toEnergy, toMood } from "#core/journal/mood.ts";
import { oneOf, readRecord } from "#core/records/kind.ts";
import type { RecordSummary } from "#core/records/record.ts";
import type { Cell } from "#core/text/csv.ts";
import type { ExportWords, Label } from "./words.ts";

export interface DiaryTable {
  path: string;
  kind: string;
  columns: Label[];
  /** Undefined for a record that has no row. */
  rowOf(record: RecordSummary, words: ExportWords): Cell[] | undefined;
}

export const DIARY_TABLES: DiaryTable[] = [
  {
    path: "moods.csv",
    kind: entryKind.name,
    columns: ["date", "time", "mood", "level", "energy", "tags", "title"],
    rowOf(record, words) {
      const { when, tags, title, ...entry } = readRecord(entryKind, record);
      const [mood, energy] = [toMood(entry.mood), toEnergy(entry.energy)];
      if (!mood && !energy) return undefined;
      const felt = [
        mood && words.mood(mood),
        mood && MOOD_LEVELS[mood],
        energy && words.energy(energy),
      ];
      return [when?.date, when?.time, ...felt, tags?.join(", "), title];
    },
  },
  {
    path: "food-diary.csv",
    kind: mealKind.name,
    columns: ["date", "time", "meal", "food", "amount", "unit", ...NUTRIENTS, "notes"],
    rowOf(record, words) {
      const { when, food, serving, notes, ...meal } = readRecord(mealKind, record);
      const type = oneOf(MEAL_TYPES, meal.mealType);
      const eaten = [
        type && words.mealType(type),
        food,
        serving?.servingSize,
        serving?.servingUnit,
      ];
      return [when?.date, when?.time, ...eaten, ...NUTRIENTS.map((name) => meal[name]), notes];
    },
  },
  {
    path: "exercise-diary.csv",
    kind: workoutKind.name,
    columns: ["date", "time", "activity", "minutes", "notes"],
    rowOf(record) {
      const workout = readRecord(workoutKind, record);
      const { when, activity, minutes, notes } = withPlanned(workout);
      return isInDiary(workout) ? [when?.date, when?.time, activity, minutes, notes] : undefined;
    },
  },
];
