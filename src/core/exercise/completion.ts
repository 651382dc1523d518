import type { Edit } from "#core/records/edit.ts";
import { put, trash } from "#core/records/edits.ts";
import { derivedId } from "#core/records/ids.ts";
import type { Day, When } from "#core/time/day.ts";
import type { Schedule } from "./schedule.ts";
import { hasNotes, type Workout, workoutKind } from "./workout.ts";

/** The fields that say whether a completion stands. */
const STANDING = ["completed", "trashedAt"];

/** The same on every device, so two that tick one day write one workout. */
export function completionId(scheduleId: string, day: Day): string {
  return derivedId("workout", scheduleId, day);
}

/** Writes the day's diary entry. One that has notes or lies in the trash comes back as it was. */
export function complete({ id: scheduleId, activity, minutes }: Schedule, when: When): Edit {
  const edit = put(workoutKind, completionId(scheduleId, when.date), (current) => {
    const isKept = current.completed || current.trashedAt !== undefined || hasNotes(current);
    const fresh = { activity, minutes: minutes ?? null, when, scheduleId };
    return { ...(!isKept && fresh), completed: true, trashedAt: null };
  });
  return { ...edit, restates: STANDING, undoClears: STANDING };
}

/** Whether the entry holds something that completing the day again would not write. */
export function hasOwnContent(workout: Workout, { activity, minutes }: Schedule): boolean {
  return hasNotes(workout) || workout.minutes !== minutes || workout.activity !== activity;
}

/** A slip of the finger leaves nothing behind. What the member added goes to the trash. */
export function takeBack(workout: Workout, schedule: Schedule): Edit {
  return hasOwnContent(workout, schedule)
    ? trash({ id: workout.id, kind: workoutKind.name })
    : put(workoutKind, workout.id, { completed: null });
}
