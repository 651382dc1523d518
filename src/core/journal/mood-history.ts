import type { WeekStart } from "#core/settings/settings.ts";
import { addMonths, clampDay, type DayRange, startOfWeek, weekdayOf } from "#core/time/calendar.ts";
import { addDays, type Day, daysBetween, toDay } from "#core/time/day.ts";
import type { Entry } from "./entry.ts";
import { MOOD_LEVELS, MOODS, type Mood, SCALE_MOODS, toMood } from "./mood.ts";

const PERIOD_MONTHS = { month: 1, threeMonths: 3, sixMonths: 6, year: 12 } as const;
export const PERIODS = ["month", "threeMonths", "sixMonths", "year", "all"] as const;
export type Period = (typeof PERIODS)[number];

export interface Reading {
  day: Day;
  mood: Mood;
}

export interface Average {
  /** From 1 to 5. */
  level: number;
  count: number;
}

export function readingsOf(entries: readonly Entry[]): Reading[] {
  return entries.flatMap(({ when, mood }) => {
    const known = toMood(mood);
    return when && known ? [{ day: when.date, mood: known }] : [];
  });
}

export function within(readings: readonly Reading[], { from, to }: DayRange): Reading[] {
  return readings.filter(({ day }) => day >= from && day <= to);
}

/** `back` counts periods before the one that ends today. Neighbours share no day and skip none. */
export function periodRange(
  period: Period,
  back: number,
  today: Day,
  readings: readonly Reading[],
): DayRange {
  if (period === "all") {
    const days = [today, ...readings.map(({ day }) => day)].sort();
    return { from: days[0] ?? today, to: days.at(-1) ?? today };
  }
  const endOf = (count: number) => addMonths(today, -count * PERIOD_MONTHS[period]);
  return { from: addDays(endOf(back + 1), 1), to: endOf(back) };
}

export function averageOf(readings: readonly Reading[]): Average | undefined {
  if (readings.length === 0) return undefined;
  const total = readings.reduce((sum, { mood }) => sum + MOOD_LEVELS[mood], 0);
  return { level: total / readings.length, count: readings.length };
}

/** The face that stands for a level. */
export function nearestMood(level: number): Mood {
  return SCALE_MOODS[Math.round(level) - 1] ?? "okay";
}

function averagesBy<Key>(
  readings: readonly Reading[],
  keyOf: (day: Day) => Key,
): Map<Key, Average> {
  const sums = new Map<Key, Average>();
  for (const { day, mood } of readings) {
    const key = keyOf(day);
    const { level, count } = sums.get(key) ?? { level: 0, count: 0 };
    sums.set(key, { level: level + MOOD_LEVELS[mood], count: count + 1 });
  }
  return new Map(
    [...sums].map(([key, { level, count }]) => [key, { level: level / count, count }]),
  );
}

export function averageByDay(readings: readonly Reading[]): Map<Day, Average> {
  return averagesBy(readings, (day) => day);
}

export function averageByWeekday(readings: readonly Reading[]): Map<number, Average> {
  return averagesBy(readings, weekdayOf);
}

export type Step = "day" | "week" | "month" | "year";

/** The finest step that leaves a line a phone can show. */
export function stepFor({ from, to }: DayRange): Step {
  const days = daysBetween(from, to) + 1;
  if (days <= 45) return "day";
  if (days <= 366) return "week";
  return days <= 6 * 366 ? "month" : "year";
}

function stepStart(day: Day, step: Step, weekStart: WeekStart): Day {
  if (step === "day") return day;
  if (step === "week") return startOfWeek(day, weekStart);
  return toDay(Temporal.PlainDate.from(day).with({ day: 1, ...(step === "year" && { month: 1 }) }));
}

export type LevelPoint = Average & DayRange;

/** One point for each step that has a mood, cut to the range. A day without one is no zero. */
export function levelOverTime(
  readings: readonly Reading[],
  range: DayRange,
  weekStart: WeekStart,
): LevelPoint[] {
  const step = stepFor(range);
  const averages = averagesBy(within(readings, range), (day) => stepStart(day, step, weekStart));
  return [...averages]
    .map(([start, average]) => {
      const end = addDays(toDay(Temporal.PlainDate.from(start).add({ [`${step}s`]: 1 })), -1);
      return { ...average, from: clampDay(start, range), to: clampDay(end, range) };
    })
    .sort((first, second) => (first.from < second.from ? -1 : 1));
}

/** The moods that occur, commonest first. */
export function shareOfMoods(readings: readonly Reading[]) {
  return MOODS.map((mood) => {
    const count = readings.filter((reading) => reading.mood === mood).length;
    return { mood, count, share: count / readings.length };
  })
    .filter(({ count }) => count > 0)
    .sort((first, second) => second.count - first.count);
}
