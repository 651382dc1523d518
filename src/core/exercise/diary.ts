import type { WeekStart } from "#core/settings/settings.ts";
import { type DayRange, startOfWeek } from "#core/time/calendar.ts";
import { addDays, type Day, whenOrder } from "#core/time/day.ts";
import { isCounted, isInDiary, type Workout } from "./workout.ts";

const RECENT_ACTIVITIES = 6;

/** Newest first. An entry without a day comes first, where it cannot be overlooked. */
export function diaryOf(workouts: readonly Workout[], dayStartsAt: string): Workout[] {
  const order = ({ when, id }: Workout) => `${when ? whenOrder(when, dayStartsAt) : "~"} ${id}`;
  return workouts
    .filter(isInDiary)
    .sort((first, second) => (order(first) < order(second) ? 1 : -1));
}

export interface RecentActivity {
  activity: string;
  minutes: number | undefined;
}

/** The last few different activities of a diary, each as it was last done. */
export function recentActivities(diary: readonly Workout[]): RecentActivity[] {
  const recent = new Map<string, RecentActivity>();
  for (const workout of diary.filter(isCounted)) {
    const activity = workout.activity?.trim();
    if (!activity || recent.has(activity.toLowerCase())) continue;
    recent.set(activity.toLowerCase(), { activity, minutes: workout.minutes });
    if (recent.size === RECENT_ACTIVITIES) break;
  }
  return [...recent.values()];
}

export interface Week extends DayRange {
  minutes: number;
  workouts: number;
}

/** `count` weeks that end with the week of `last`, oldest first and empty ones included. */
export function weeklyMinutes(
  workouts: readonly Workout[],
  last: Day,
  count: number,
  weekStart: WeekStart,
): Week[] {
  const counted = workouts.filter(isCounted);
  return Array.from({ length: count }, (_, index) => {
    const from = addDays(startOfWeek(last, weekStart), 7 * (index + 1 - count));
    const to = addDays(from, 6);
    const inWeek = counted.filter(({ when }) => when && when.date >= from && when.date <= to);
    const minutes = inWeek.reduce((sum, workout) => sum + (workout.minutes ?? 0), 0);
    return { from, to, minutes, workouts: inWeek.length };
  });
}
