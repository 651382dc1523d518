import { dequal } from "dequal/lite";
import { nutrientsOf } from "#core/food/nutrients.ts";
import { type PlannedMeal, plannedMealKind } from "#core/meal-plan/planned-meal.ts";
import type { MealStanding } from "#core/meal-plan/standing.ts";
import type { RecipeDraft } from "#core/recipes/draft-schema.ts";
import type { Recipe } from "#core/recipes/recipe.ts";
import type { Edit } from "#core/records/edit.ts";
import { create, put, trash } from "#core/records/edits.ts";
import { derivedId } from "#core/records/ids.ts";
import { addDays, type Day } from "#core/time/day.ts";
import { changeDay, type DayPlan } from "./day-plan.ts";

/** A dinner that the member knows is easier than a new one that is up to this much quicker. */
const FAMILIAR_MINUTES = 10;

export interface DinnerOffer {
  recipe: Recipe;
  /** For a starter, which has to be saved first. */
  draft?: RecipeDraft;
}

export type Dinner =
  { is: "eaten" } | { is: "easy"; planned: MealStanding } | ({ is: "offered" } & DinnerOffer);

const easyDinnerId = (day: Day) => derivedId("plannedMeal", "easy dinner", day);

function dinnersOn(meals: readonly MealStanding[], day: Day): MealStanding[] {
  return meals.filter(({ meal }) => meal.mealType === "dinner" && meal.when?.date === day);
}

/** The quickest of what the member has had for dinner and of the starters, unless tonight's is. */
export function easiestDinner(
  meals: readonly MealStanding[],
  starters: readonly DinnerOffer[],
  today: Day,
): Dinner | undefined {
  const tonight = dinnersOn(meals, today);
  if (tonight.some(({ isEaten }) => isEaten)) return { is: "eaten" };

  const known = meals.flatMap<DinnerOffer>(({ meal, recipe }) =>
    meal.mealType === "dinner" && recipe && !recipe.trashedAt ? { recipe } : [],
  );
  const effort = ({ recipe, draft }: DinnerOffer) =>
    (recipe.minutes ?? Infinity) + (draft ? FAMILIAR_MINUTES : 0);
  const [best] = [...known, ...starters]
    .filter(({ recipe }) => recipe.minutes)
    .sort((one, other) => effort(one) - effort(other));
  const planned = tonight.find(
    ({ meal, recipe }) =>
      meal.id === easyDinnerId(today) || !best || (recipe && effort({ recipe }) <= effort(best)),
  );
  return planned ? { is: "easy", planned } : best && { is: "offered", ...best };
}

/** Plans it for tonight. What was planned goes to the first evening that has no dinner. */
export function takeDinner(recipe: Recipe, meals: readonly MealStanding[], today: Day): Edit[] {
  let free = addDays(today, 1);
  while (dinnersOn(meals, free).length > 0) free = addDays(free, 1);
  const moved = dinnersOn(meals, today).flatMap(({ meal: { id, when } }) =>
    when ? { id, from: when, to: { ...when, date: free } } : [],
  );
  return [
    ...moved.map(({ id, to }) => put(plannedMealKind, id, { when: to })),
    create(plannedMealKind, easyDinnerId(today), {
      mealName: recipe.name,
      mealType: "dinner",
      when: moved[0]?.from ?? { date: today },
      recipeId: recipe.id,
      perServing: nutrientsOf(recipe),
    }),
    changeDay(today, { easyDinner: { recipeId: recipe.id, moved } }),
  ];
}

/** A dinner that has been eaten stands, and so does one that the member has moved or changed. */
export function giveDinnerBack(day: DayPlan, meals: readonly MealStanding[], today: Day): Edit[] {
  if (!day.easyDinner) return [];
  const { recipeId, moved } = day.easyDinner;
  const easy = meals.find(({ meal }) => meal.id === easyDinnerId(today));
  const forget = changeDay(today, { easyDinner: null });
  if (easy?.isEaten) return [forget];

  const isUntouched = (meal: PlannedMeal) =>
    meal.recipeId === recipeId &&
    dequal(meal.when, moved[0]?.from ?? { date: today }) &&
    !(meal.notes || meal.servings);
  return [
    forget,
    ...(easy && isUntouched(easy.meal)
      ? [trash({ id: easy.meal.id, kind: plannedMealKind.name })]
      : []),
    ...moved.map(({ id, from, to }) =>
      put(plannedMealKind, id, ({ when }) => (dequal(when, to) ? { when: from } : {})),
    ),
  ];
}
