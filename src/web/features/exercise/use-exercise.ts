import type { Routine } from "#core/exercise/routine.ts";
import { type Workout, workoutKind } from "#core/exercise/workout.ts";
import { useMember } from "#web/store/member.tsx";
import { readItems } from "#web/store/read.ts";
import { readRoutines } from "#web/store/read-exercise.ts";
import { useLive } from "#web/store/use-live.ts";

export function useRoutines(): Routine[] | undefined {
  const { db } = useMember().account;
  return useLive(() => readRoutines(db), [db]);
}

export function useWorkouts(): Workout[] | undefined {
  const { db } = useMember().account;
  return useLive(() => readItems(db, workoutKind), [db]);
}
