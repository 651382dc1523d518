import { averageByDay, type Reading } from "#core/journal/mood-history.ts";
import type { DayRange } from "#core/time/calendar.ts";
import { addDays, type Day, daysBetween } from "#core/time/day.ts";
import { evidenceOf, type KnownDay } from "./evidence.ts";
import type { Factor } from "./factors.ts";
import { spellsOf } from "./spells.ts";

/** On each side. */
export const MIN_DAYS = 10;
const MIN_PERIOD_DAYS = 90;
/** In levels. Years of days can make a difference certain that is too small to mention. */
const MIN_DIFFERENCE = 0.3;
/** The risk of any false pattern, which all comparisons share. Half of the 5% promised, as the model is not exact. */
const RISK = 0.025;

interface Counted extends Pick<Factor, "kind" | "tag"> {
  /** Of the days that have a mood. */
  days: { with: number; without: number; unknown: number };
}

/** Averages come only with a pattern, since two bare numbers would be read as one. */
export type Pattern = Counted & {
  verdict: "higher" | "lower";
  levels: { with: number; without: number };
};
export type Comparison = Pattern | (Counted & { verdict: "unclear" | "tooFew" });

export function isPattern(comparison: Comparison): comparison is Pattern {
  return comparison.verdict === "higher" || comparison.verdict === "lower";
}

/** A month says too little, and today is not over, so it is not yet without anything. */
export function patternRange({ from, to }: DayRange, today: Day): DayRange {
  const last = to < today ? to : addDays(today, -1);
  const latestStart = addDays(last, 1 - MIN_PERIOD_DAYS);
  return { from: from < latestStart ? from : latestStart, to: last };
}

function meanLevel(days: readonly KnownDay[], side: boolean): number {
  const own = days.filter(({ isWith }) => isWith === side);
  return own.reduce((sum, { level }) => sum + level, 0) / own.length;
}

/** Compares the moods of days with and without each factor. A day counts once, by its average. */
export function compareDays(
  readings: readonly Reading[],
  factors: readonly Factor[],
): Comparison[] {
  const averages = [...averageByDay(readings)].sort(([one], [other]) => (one < other ? -1 : 1));
  const moods = averages.map(([day, { level }]) => ({
    day,
    level,
    number: daysBetween(averages[0]?.[0] ?? day, day),
  }));

  const splits = factors.map(({ kind, tag, on }) => {
    const known: KnownDay[] = [];
    for (const { day, number, level } of moods) {
      const isWith = on(day);
      if (isWith !== undefined) known.push({ number, level, isWith });
    }
    const count = known.filter(({ isWith }) => isWith).length;
    const days = {
      with: count,
      without: known.length - count,
      unknown: moods.length - known.length,
    };
    return { kind, tag, days, known, isEnough: Math.min(days.with, days.without) >= MIN_DAYS };
  });
  const made = splits.filter(({ isEnough }) => isEnough).length;
  const spells = made > 0 ? spellsOf(moods) : undefined;

  return splits.map(({ kind, tag, days, known, isEnough }): Comparison => {
    if (!isEnough || !spells) return { kind, tag, days, verdict: "tooFew" };
    const { difference, chance } = evidenceOf(known, spells);
    const levels = { with: meanLevel(known, true), without: meanLevel(known, false) };
    // The plain averages are what the member sees, so they must tell the same story.
    const seen = (levels.with - levels.without) * Math.sign(difference);
    const isClear = chance <= RISK / made && Math.min(seen, Math.abs(difference)) >= MIN_DIFFERENCE;
    if (!isClear) return { kind, tag, days, verdict: "unclear" };
    return { kind, tag, days, levels, verdict: difference > 0 ? "higher" : "lower" };
  });
}
