import type { Routine } from "#core/exercise/routine.ts";
import type { Workout } from "#core/exercise/workout.ts";
import { addDays } from "#core/time/day.ts";
import { useMember } from "#web/store/member.tsx";
import { readRoutines, readWorkouts } from "#web/store/read-exercise.ts";
import { useLive } from "#web/store/use-live.ts";

export function useRoutines(): Routine[] | undefined {
  const { db } = useMember().account;
  return useLive(() => readRoutines(db), [db]);
}

/** Enough to tell of today and its week, however the week is counted. */
export function useRoutinesNearToday(): Routine[] | undefined {
  const { account, today } = useMember();
  return useLive(
    () => readRoutines(account.db, { from: addDays(today, -6), to: addDays(today, 6) }),
    [account, today],
  );
}

export function useWorkouts(): Workout[] | undefined {
  const { db } = useMember().account;
  return useLive(() => readWorkouts(db), [db]);
}
