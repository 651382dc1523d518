import * as z from "zod/mini";
import type { Edit } from "#core/records/edit.ts";
import { type Changes, put } from "#core/records/edits.ts";
import { derivedId } from "#core/records/ids.ts";
import type { Kind } from "#core/records/kind.ts";
import { idSchema, type RecordSummary } from "#core/records/record.ts";
import { type Day, whenSchema } from "#core/time/day.ts";

/** What the member chose for one day. That it exists says that they opened the app on that day. */
const schema = z.object({
  when: z.optional(whenSchema),
  /** The tasks that got "Not now", in that order. */
  passed: z.optional(z.array(idSchema)),
  lowEnergy: z.optional(z.boolean()),
  /** The easy dinner that was taken, and the dinners that made way for it. */
  easyDinner: z.optional(
    z.looseObject({
      recipeId: idSchema,
      moved: z.array(z.looseObject({ id: idSchema, from: whenSchema, to: whenSchema })),
    }),
  ),
  /** The welcome after days away has been answered. */
  freshStart: z.optional(z.boolean()),
});
export type DayPlan = z.infer<typeof schema>;

export const dayPlanKind: Kind<DayPlan> = { name: "dayPlan", schema };

/** The id is derived from the day, so every device writes the same record. */
export function changeDay(date: Day, changes: Changes<DayPlan>): Edit {
  const edit = put(dayPlanKind, derivedId("dayPlan", date), { ...changes, when: { date } });
  return { ...edit, undoClears: Object.keys(changes) };
}

/** Whether a record says no more than that the app was opened. */
export function isMereVisit({ kind, fields }: RecordSummary): boolean {
  return kind === dayPlanKind.name && Object.keys(fields).every((name) => name === "when");
}
