import type { RoutePath } from "#core/access/routes.ts";
import { workoutKind } from "#core/exercise/workout.ts";
import { entryKind } from "#core/journal/entry.ts";
import { excerptOf } from "#core/journal/excerpt.ts";
import { toMood } from "#core/journal/mood.ts";
import { ingredientKind } from "#core/recipes/recipe.ts";
import { readRecord } from "#core/records/kind.ts";
import { parentIdOf, type RecordSummary, titleOf } from "#core/records/record.ts";
import { whenSchema } from "#core/time/day.ts";
import { useTexts } from "#web/i18n/texts.ts";
import type { Query } from "./use-query.ts";

export interface Place {
  to: RoutePath;
  search?: Query;
}

/** Where each kind is edited, from its own id or its parent's. */
const PLACES = {
  entry: (id) => ({ to: "/journal", search: { entry: id } }),
  todoList: (id) => ({ to: "/todos", search: { list: id } }),
  task: (id) => ({ to: "/todos", search: { task: id } }),
  step: (_, task) => ({ to: "/todos", search: { task } }),
  project: (id) => ({ to: "/unfinished-projects", search: { project: id } }),
  blocker: (_, project) => ({ to: "/unfinished-projects", search: { project } }),
  // Its place is its parent's, which can be of any kind.
  attachment: () => undefined,
  exerciseSchedule: (id) => ({ to: "/exercise-planner", search: { schedule: id } }),
  event: (id) => ({ to: "/calendar", search: { edit: id } }),
  workout: (id) => ({ to: "/exercise-diary", search: { workout: id } }),
  calendarFeed: () => ({ to: "/calendar", search: { sources: "1" } }),
  recipe: (id) => ({ to: "/meal-planner", search: { recipe: id } }),
  ingredient: () => undefined,
  plannedMeal: (id) => ({ to: "/meal-planner", search: { meal: id } }),
  shoppingList: (id) => ({ to: "/shopping", search: { list: id } }),
  shoppingItem: (_, list) => ({ to: "/shopping", search: { list } }),
  meal: (id) => ({ to: "/food-diary", search: { meal: id } }),
  ownFood: (id) => ({ to: "/food-diary", search: { food: id } }),
} satisfies Record<string, (id: string, parentId: string | undefined) => Place | undefined>;

function isNamedKind(kind: string): kind is keyof typeof PLACES {
  return Object.hasOwn(PLACES, kind);
}

export function placeOf(record: RecordSummary): Place | undefined {
  const { id, kind } = record;
  return isNamedKind(kind) ? PLACES[kind](id, parentIdOf(record)) : undefined;
}

/** Names a record of any kind, for screens that list them side by side. */
export function useRecordName() {
  const { t, format } = useTexts();

  function untitled(record: RecordSummary): string {
    if (record.kind === workoutKind.name) {
      return readRecord(workoutKind, record).asPlanned?.activity ?? t("common.untitled");
    }
    if (record.kind === ingredientKind.name) {
      return readRecord(ingredientKind, record).line?.text || t("common.untitled");
    }
    if (record.kind !== entryKind.name) return t("common.untitled");
    const entry = readRecord(entryKind, record);
    const mood = toMood(entry.mood);
    return excerptOf(entry.content ?? "") || t(mood ? `moods.${mood}` : "journal.untitled");
  }

  return (record: RecordSummary): { title: string; details: string[]; place?: Place } => {
    const { kind, fields } = record;
    if (!isNamedKind(kind)) return { title: t("data.otherRecord"), details: [] };
    const date = whenSchema.safeParse(fields.when?.value).data?.date;
    return {
      title: titleOf(record)?.trim() || untitled(record),
      details: [t(`kinds.${kind}`), ...(date ? [format.date(date, { year: true })] : [])],
      place: placeOf(record),
    };
  };
}
