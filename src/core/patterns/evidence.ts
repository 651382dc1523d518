import { chanceOfT, dot, NOTHING_LEFT, remainder } from "./least-squares.ts";
import { type DayLevel, type Spells, withoutRhythms } from "./spells.ts";

export interface KnownDay extends DayLevel {
  isWith: boolean;
}

export interface Evidence {
  /** In levels, with spells and weekdays allowed for. */
  difference: number;
  /** How often luck alone would give one as large. */
  chance: number;
}

export function evidenceOf(days: readonly KnownDay[], spells: Spells): Evidence {
  const { clean, levels, freedom } = withoutRhythms(days, spells);
  const habit = clean(days.map(({ isWith }) => Number(isWith)));
  const weight = dot(habit, habit);
  // What happens every Tuesday and never else cannot be told from Tuesday.
  if (weight < NOTHING_LEFT || dot(levels, levels) < NOTHING_LEFT) {
    return { difference: 0, chance: 1 };
  }

  const difference = dot(habit, levels) / weight;
  const errors = remainder(levels, [habit]);
  const weighted = errors.map((error, index) => error * (habit[index] ?? 0));
  // The second, White's, is the larger when a few extreme days carry the difference.
  const variance = Math.max(
    dot(errors, errors) / (freedom - 1) / weight,
    dot(weighted, weighted) / weight ** 2,
  );
  return { difference, chance: chanceOfT(difference / Math.sqrt(variance), freedom - 1) };
}
