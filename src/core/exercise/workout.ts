import * as z from "zod/mini";
import { commonFields, type Item, type Kind } from "#core/records/kind.ts";
import { idSchema } from "#core/records/record.ts";
import { whenSchema } from "#core/time/day.ts";
import { MINUTES_IN_DAY } from "#core/time/now.ts";

export const MAX_MINUTES = MINUTES_IN_DAY;
export const minutesSchema = z.int().check(z.gte(1), z.lte(MAX_MINUTES));

const schema = z.object({
  ...commonFields,
  activity: z.optional(z.string()),
  minutes: z.optional(minutesSchema),
  notes: z.optional(z.string()),
  when: z.optional(whenSchema),
  /** Set on a completion. As a `parentId` it would hide the diary with a deleted schedule. */
  scheduleId: z.optional(idSchema),
  /** What the schedule gave a completion. Apart, so that a tick never overwrites what was typed. */
  asPlanned: z.optional(
    z.looseObject({ activity: z.optional(z.string()), minutes: z.optional(minutesSchema) }),
  ),
  /** Set on a completion, and cleared when that is taken back. */
  completed: z.optional(z.boolean()),
});

export type WorkoutValues = z.infer<typeof schema>;
export type Workout = Item<WorkoutValues>;

export const workoutKind: Kind<WorkoutValues> = { name: "workout", schema, texts: ["notes"] };

/** A workout as it shows: what the member typed, and otherwise what was planned. */
export function withPlanned(workout: Workout): Workout {
  const { activity, minutes } = workout.asPlanned ?? {};
  return { ...(activity && { activity }), ...(minutes && { minutes }), ...workout };
}

/** Whether a completion holds something that ticking the day again would not write. */
export function hasOwnContent({ notes, activity, minutes, asPlanned }: WorkoutValues): boolean {
  return (
    Boolean(notes?.trim()) ||
    (activity !== undefined && activity !== asPlanned?.activity) ||
    (minutes !== undefined && minutes !== asPlanned?.minutes)
  );
}

/** False for a completion that was taken back. */
export function isCounted({ scheduleId, completed }: WorkoutValues): boolean {
  return scheduleId === undefined || completed === true;
}

/** What one device typed while another took the completion back stays in sight. */
export function isInDiary(workout: WorkoutValues): boolean {
  return isCounted(workout) || hasOwnContent(workout);
}
