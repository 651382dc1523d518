import { type Routine, routineOf } from "#core/exercise/routine.ts";
import { scheduleKind } from "#core/exercise/schedule.ts";
import { type Workout, withPlanned, workoutKind } from "#core/exercise/workout.ts";
import type { DayRange } from "#core/time/calendar.ts";
import { type DeviceDatabase, PLAN_INDEXES } from "./database.ts";
import { readItems, readItemsBetween, toLiveItems } from "./read.ts";

async function readCompletions(db: DeviceDatabase, scheduleId: string): Promise<Workout[]> {
  const records = await db.records.where(PLAN_INDEXES.schedule).equals(scheduleId).toArray();
  return toLiveItems(db, workoutKind, records);
}

/**
 * In one transaction, so that a schedule is never shown without its completions. With `days`, one
 * that counts towards no target gets only the completions of those days.
 */
export function readRoutines(db: DeviceDatabase, days?: DayRange): Promise<Routine[]> {
  return db.transaction("r", db.records, async () => {
    const [schedules, ofDays] = await Promise.all([
      readItems(db, scheduleKind),
      days && readItemsBetween(db, workoutKind, days.from, days.to),
    ]);
    return Promise.all(
      schedules.map(async (schedule) => {
        const workouts = (!schedule.target && ofDays) || (await readCompletions(db, schedule.id));
        return routineOf(schedule, workouts.map(withPlanned));
      }),
    );
  });
}

export async function readWorkouts(db: DeviceDatabase): Promise<Workout[]> {
  return (await readItems(db, workoutKind)).map(withPlanned);
}
