import { type Routine, routineOf } from "#core/exercise/routine.ts";
import { scheduleKind } from "#core/exercise/schedule.ts";
import { type Workout, withPlanned, workoutKind } from "#core/exercise/workout.ts";
import type { DeviceDatabase } from "./database.ts";
import { readItems } from "./read.ts";

/** In one transaction, so that a schedule is never shown without its completions. */
export function readRoutines(db: DeviceDatabase): Promise<Routine[]> {
  return db.transaction("r", db.records, async () => {
    const schedules = await readItems(db, scheduleKind);
    const workouts = schedules.length > 0 ? await readWorkouts(db) : [];
    return schedules.map((schedule) => routineOf(schedule, workouts));
  });
}

export async function readWorkouts(db: DeviceDatabase): Promise<Workout[]> {
  return (await readItems(db, workoutKind)).map(withPlanned);
}
