import type { WeekStart } from "#core/settings/settings.ts";
import { daysOfWeek } from "#core/time/calendar.ts";
import { addDays, type Day } from "#core/time/day.ts";
import { firstAllowed, ruleOf } from "./rule.ts";
import type { Schedule } from "./schedule.ts";
import { isCounted, type Workout } from "./workout.ts";

/** A schedule with what has been done of it. Its progress is the number of completions. */
export interface Routine {
  schedule: Schedule;
  completions: ReadonlyMap<Day, Workout>;
}

export function routineOf(schedule: Schedule, workouts: readonly Workout[]): Routine {
  const completions = new Map<Day, Workout>();
  for (const workout of workouts) {
    const isCompletion = workout.scheduleId === schedule.id && isCounted(workout);
    if (isCompletion && workout.when) completions.set(workout.when.date, workout);
  }
  return { schedule, completions };
}

/** N times a week leaves the choice of days to the member, so no one day is owed. */
export function isFlexible({ rule }: Schedule): boolean {
  return rule?.frequency === "timesAWeek";
}

/** The day's own completion is left out, so ticking it never changes the answer. */
export function isPlanned({ schedule, completions }: Routine, day: Day, weekStart: WeekStart) {
  if (firstAllowed(schedule, day) !== day) return false;
  if (!isFlexible(schedule)) return true;
  const others = daysOfWeek(day, weekStart).filter((other) => other !== day);
  return others.filter((other) => completions.has(other)).length < ruleOf(schedule, day).timesAWeek;
}

/** The schedules that fall on a day: those planned for it, and those done on it anyway. */
export function routinesOn(routines: readonly Routine[], day: Day, weekStart: WeekStart) {
  return routines.filter(
    (routine) => routine.completions.has(day) || isPlanned(routine, day, weekStart),
  );
}

/** The first planned day after `day`. */
export function nextPlanned(routine: Routine, day: Day, weekStart: WeekStart): Day | undefined {
  let next = firstAllowed(routine.schedule, addDays(day, 1));
  while (next && !isPlanned(routine, next, weekStart)) {
    next = firstAllowed(routine.schedule, addDays(next, 1));
  }
  return next;
}

/** What is done in the week of `day`, and the aim of a weekly schedule. */
export function weekTally({ schedule, completions }: Routine, day: Day, weekStart: WeekStart) {
  const days = daysOfWeek(day, weekStart);
  const done = days.filter((other) => completions.has(other)).length;
  const { frequency, timesAWeek } = ruleOf(schedule, day);
  if (frequency !== "weekly" && frequency !== "timesAWeek") return { done, aim: undefined };
  const allowed = days.filter((other) => firstAllowed(schedule, other) === other).length;
  return { done, aim: frequency === "weekly" ? allowed : Math.min(timesAWeek, allowed) };
}

export function wouldReachTarget({ schedule, completions }: Routine, day: Day): boolean {
  return !completions.has(day) && completions.size + 1 === schedule.target;
}
