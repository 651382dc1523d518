import { profileKind } from "#core/accounts/avatar.ts";
import { attachmentKind } from "#core/attachments/attachment.ts";
import { eventKind } from "#core/calendar/event.ts";
import { feedEventKind, feedKind, markKind } from "#core/calendar/feed.ts";
import { feedStatusKind } from "#core/calendar/feed-status.ts";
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

export const AREAS = [
  "journal",
  "calendar",
  "todos",
  "projects",
  "mealPlan",
  "shopping",
  "foodDiary",
  "exercise",
] as const;
export type Area = (typeof AREAS)[number];

/**
 * An `item` is what a member counts and clears. A `part` lies in its parent's area and goes with
 * it. What is `kept` never goes to the trash, since nothing would bring it out when it is next used.
 */
export type Role = { is: "item"; area: Area } | { is: "part" } | { is: "kept"; area?: Area };

const ROLES: [Role, Kind[]][] = [
  [{ is: "item", area: "journal" }, [entryKind]],
  [{ is: "item", area: "calendar" }, [eventKind, feedKind]],
  [{ is: "item", area: "todos" }, [listKind, taskKind]],
  [{ is: "item", area: "projects" }, [projectKind]],
  [{ is: "item", area: "mealPlan" }, [plannedMealKind, recipeKind]],
  [{ is: "item", area: "shopping" }, [shoppingListKind, shoppingItemKind]],
  [{ is: "item", area: "foodDiary" }, [mealKind, ownFoodKind]],
  [{ is: "item", area: "exercise" }, [scheduleKind, workoutKind]],
  [{ is: "part" }, [attachmentKind, stepKind, tickKind, blockerKind, ingredientKind]],
  [{ is: "part" }, [timerKind]],
  [{ is: "kept" }, [dayPlanKind]],
  // The server removes a deleted feed's events, and the marks are there if the feed is restored.
  [{ is: "kept", area: "calendar" }, [feedEventKind, feedStatusKind, markKind]],
  // The meal planner's staples are products too.
  [{ is: "kept", area: "shopping" }, [productKind]],
  [{ is: "kept" }, [settingsKind, foodSettingsKind, reminderSettingsKind, answerKind, profileKind]],
];

const BY_NAME = new Map(ROLES.flatMap(([role, kinds]) => kinds.map(({ name }) => [name, role])));

/** Undefined for a kind that a newer version added. */
export function roleOf(kind: string): Role | undefined {
  return BY_NAME.get(kind);
}
