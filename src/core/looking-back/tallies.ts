import type { Workout } from "#core/exercise/workout.ts";
import { MEAL_TYPES, mealTypeOf } from "#core/food/meal-type.ts";
import type { Meal } from "#core/food-diary/meal.ts";
import { groupBy } from "#core/records/group-by.ts";
import type { DayLog } from "./day-log.ts";
import type { DayDose } from "./day-tasks.ts";

export interface Tally {
  /** Empty for those without one. */
  name: string;
  count: number;
  minutes: number;
}

/** Things of one name together, the commonest first, and otherwise in the order in which they came. */
export function tally(things: readonly { title: string | undefined; minutes?: number }[]): Tally[] {
  return [...groupBy(things, ({ title = "" }) => title.trim().toLowerCase()).values()]
    .map((group) => ({
      name: group[0]?.title?.trim() ?? "",
      count: group.length,
      minutes: minutesOf(group),
    }))
    .sort((one, other) => other.count - one.count);
}

export function minutesOf(things: readonly Pick<Workout, "minutes">[]): number {
  return things.reduce((sum, { minutes = 0 }) => sum + minutes, 0);
}

/** An event of several days counts once. */
export function eventsOf(logs: readonly DayLog[]) {
  const events = logs.flatMap((log) => log.events);
  return [...new Map(events.map((event) => [event.key, event])).values()];
}

/** The meals of the day that have any food, from breakfast on. */
export function byMealType(meals: readonly Meal[]) {
  const groups = groupBy(meals, mealTypeOf);
  return MEAL_TYPES.flatMap((type) => {
    const foods = groups.get(type);
    return foods ? { type, foods, days: new Set(foods.map(({ when }) => when?.date)).size } : [];
  });
}

function countDoses(doses: readonly DayDose[]) {
  const count = (wanted: DayDose["state"]) => doses.filter(({ state }) => state === wanted).length;
  return { done: count("done"), skipped: count("skipped"), missed: count("missed") };
}

/** For each essential repeat: what became of its doses, in all and at each time of day. */
export function doseRecords(logs: readonly DayLog[]) {
  const all = logs.flatMap(({ doses }) => doses);
  return [...groupBy(all, ({ taskId }) => taskId)].map(([taskId, doses]) => ({
    taskId,
    title: doses[0]?.title,
    total: doses.length,
    ...countDoses(doses),
    times: [...groupBy(doses, ({ due = "" }) => due)]
      .sort(([one], [other]) => (one < other ? -1 : 1))
      .map(([due, atTime]) => ({ due, ...countDoses(atTime) })),
    missedDoses: doses.filter(({ state }) => state === "missed"),
  }));
}

export type DoseRecord = ReturnType<typeof doseRecords>[number];
