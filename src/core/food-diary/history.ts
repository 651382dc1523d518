import { type MealType, mealTypeOf } from "#core/food/meal-type.ts";
import { groupBy } from "#core/records/group-by.ts";
import type { DayRange } from "#core/time/calendar.ts";
import { addDays, type Day } from "#core/time/day.ts";
import { nameKey } from "./dish.ts";
import type { Meal } from "./meal.ts";

export const PERIODS = ["week", "month", "threeMonths", "year"] as const;
export type Period = (typeof PERIODS)[number];

/** How many columns a chart has, and how many days each stands for. */
const SHAPES = {
  week: { columns: 7, days: 1 },
  month: { columns: 30, days: 1 },
  threeMonths: { columns: 13, days: 7 },
  year: { columns: 52, days: 7 },
} satisfies Record<Period, { columns: number; days: number }>;

export interface LoggedDay {
  day: Day;
  meals: Meal[];
}

/** A day or a week. It lists only the days on which something was logged. */
export interface Column extends DayRange {
  logged: LoggedDay[];
}

/** `back` counts periods before the one that ends today. Neighbours share no day and skip none. */
export function periodRange(period: Period, back: number, today: Day): DayRange {
  const length = SHAPES[period].columns * SHAPES[period].days;
  const to = addDays(today, -back * length);
  return { from: addDays(to, 1 - length), to };
}

/** Oldest first. */
export function loggedDays(meals: readonly Meal[]): LoggedDay[] {
  return [...groupBy(meals, ({ when }) => when?.date)]
    .map(([day, meals]) => ({ day, meals }))
    .sort((first, second) => (first.day < second.day ? -1 : 1));
}

export function columnsOf(period: Period, first: Day, logged: readonly LoggedDay[]): Column[] {
  const { columns, days } = SHAPES[period];
  return Array.from({ length: columns }, (_, index) => {
    const from = addDays(first, index * days);
    const to = addDays(from, days - 1);
    return { from, to, logged: logged.filter(({ day }) => day >= from && day <= to) };
  });
}

export function daysWith(mealType: MealType, logged: readonly LoggedDay[]): LoggedDay[] {
  return logged.filter(({ meals }) => meals.some((meal) => mealTypeOf(meal) === mealType));
}

/** The foods that were logged more than once, most often first. */
export function frequentFoods(meals: readonly Meal[]): { food: string; count: number }[] {
  const foods = new Map<string, { food: string; count: number }>();
  for (const { food = "" } of meals) {
    const key = nameKey(food);
    if (key) foods.set(key, { food, count: (foods.get(key)?.count ?? 0) + 1 });
  }
  return [...foods.values()]
    .filter(({ count }) => count > 1)
    .sort((first, second) => second.count - first.count);
}
