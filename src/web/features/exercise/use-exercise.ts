import type { Routine } from "#core/exercise/routine.ts";
import type { Workout } from "#core/exercise/workout.ts";
import { useMember } from "#web/store/member.tsx";
import { readRoutines, readWorkouts } from "#web/store/read-exercise.ts";
import { useLive } from "#web/store/use-live.ts";

export function useRoutines(): Routine[] | undefined {
  const { db } = useMember().account;
  return useLive(() => readRoutines(db), [db]);
}

export function useWorkouts(): Workout[] | undefined {
  const { db } = useMember().account;
  return useLive(() => readWorkouts(db), [db]);
}
