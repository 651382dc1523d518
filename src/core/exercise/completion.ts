import type { Edit } from "#core/records/edit.ts";
import { put, trash } from "#core/records/edits.ts";
import { derivedId } from "#core/records/ids.ts";
import type { Day, When } from "#core/time/day.ts";
import type { Schedule } from "./schedule.ts";
import { hasOwnContent, type Workout, workoutKind } from "./workout.ts";

/** The fields that say whether a completion stands. */
const STANDING = ["completed", "trashedAt"];

/** The same on every device, so two that tick one day write one workout. */
export function completionId(scheduleId: string, day: Day): string {
  return derivedId("workout", scheduleId, day);
}

/** Writes the day's diary entry. One that was added to or lies in the trash comes back as it was. */
export function complete({ id: scheduleId, activity, minutes }: Schedule, when: When): Edit {
  const edit = put(workoutKind, completionId(scheduleId, when.date), (current) => {
    const isKept = current.completed || current.trashedAt !== undefined || hasOwnContent(current);
    const asPlanned = { ...(activity && { activity }), ...(minutes && { minutes }) };
    const fresh = { asPlanned, when, scheduleId };
    return { ...(!isKept && fresh), completed: true, trashedAt: null };
  });
  return { ...edit, restates: STANDING, undoClears: STANDING };
}

/** A slip of the finger leaves nothing behind. What the member added goes to the trash. */
export function takeBack(workout: Workout): Edit {
  return hasOwnContent(workout)
    ? trash({ id: workout.id, kind: workoutKind.name })
    : put(workoutKind, workout.id, { completed: null });
}
