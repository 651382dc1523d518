import { profileKind } from "#core/accounts/avatar.ts";
import { attachmentKind } from "#core/attachments/attachment.ts";
import { eventKind } from "#core/calendar/event.ts";
import { feedKind, markKind } from "#core/calendar/feed.ts";
import { scheduleKind } from "#core/exercise/schedule.ts";
import { workoutKind } from "#core/exercise/workout.ts";
import { timerKind } from "#core/focus/timer.ts";
import { foodSettingsKind } from "#core/food/settings.ts";
import { mealKind } from "#core/food-diary/meal.ts";
import { ownFoodKind } from "#core/food-diary/own-food.ts";
import { entryKind } from "#core/journal/entry.ts";
import { plannedMealKind } from "#core/meal-plan/planned-meal.ts";
import { blockerKind, projectKind } from "#core/projects/project.ts";
import { ingredientKind, recipeKind } from "#core/recipes/recipe.ts";
import type { Kind } from "#core/records/kind.ts";
import { answerKind } from "#core/reminders/answer.ts";
import { reminderSettingsKind } from "#core/reminders/settings.ts";
import { settingsKind } from "#core/settings/settings.ts";
import { shoppingItemKind } from "#core/shopping/item.ts";
import { shoppingListKind } from "#core/shopping/list.ts";
import { productKind } from "#core/shopping/product.ts";
import { listKind } from "#core/todos/list.ts";
import { stepKind, taskKind } from "#core/todos/task.ts";
import { tickKind } from "#core/todos/tick.ts";
import { dayPlanKind } from "#core/your-day/day-plan.ts";

/** The kinds whose values the server checks. It stores any other kind as it comes. */
export const KINDS: readonly Kind[] = [
  entryKind,
  settingsKind,
  profileKind,
  listKind,
  taskKind,
  stepKind,
  tickKind,
  projectKind,
  blockerKind,
  attachmentKind,
  scheduleKind,
  workoutKind,
  eventKind,
  feedKind,
  markKind,
  reminderSettingsKind,
  answerKind,
  recipeKind,
  ingredientKind,
  plannedMealKind,
  shoppingListKind,
  shoppingItemKind,
  productKind,
  mealKind,
  ownFoodKind,
  foodSettingsKind,
  dayPlanKind,
  timerKind,
];

export function findKind(name: string): Kind | undefined {
  return KINDS.find((kind) => kind.name === name);
}

/** A new device gets these whole before its history. */
export const PERMANENT_KINDS = KINDS.filter((kind) => kind.permanent).map((kind) => kind.name);

export const ONGOING_KINDS = KINDS.filter((kind) => kind.ongoing).map((kind) => kind.name);
