import { atRightAngles, dot, remainder } from "./least-squares.ts";

/** A day's mood. Days are numbered one after another, and lists of them are in order. */
export interface DayLevel {
  number: number;
  level: number;
}

/** A mood is taken to be its weekday's usual level, a spell that fades, and the day's own luck. */
export interface Spells {
  /** How much of a spell is left a day later. */
  carry: number;
  /** How much of the mood's variance is spells. */
  share: number;
}

const CANDIDATES: Spells[] = [0.5, 0.75, 0.9, 0.98].flatMap((carry) =>
  [0.15, 0.4, 0.65, 0.9].map((share) => ({ carry, share })),
);

const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6];

/** A Kalman filter, which lets a spell fade across days without a mood. */
function filterSteps(days: readonly DayLevel[], { carry, share }: Spells) {
  let doubt = share;
  return days.map(({ number }, index) => {
    const fade = carry ** (number - (days[index - 1]?.number ?? number));
    doubt = fade ** 2 * doubt + share * (1 - fade ** 2);
    const variance = doubt + 1 - share;
    const gain = doubt / variance;
    doubt *= 1 - gain;
    return { fade, gain, spread: Math.sqrt(variance) };
  });
}

/** Takes out what the days before and the weekday would predict. What is left is independent. */
export function withoutRhythms(days: readonly DayLevel[], spells: Spells) {
  const steps = filterSteps(days, spells);
  function surprises(values: readonly number[]): number[] {
    let spell = 0;
    return steps.map(({ fade, gain, spread }, index) => {
      const surprise = (values[index] ?? 0) - fade * spell;
      spell = fade * spell + gain * surprise;
      return surprise / spread;
    });
  }
  const weekdays = atRightAngles(
    WEEKDAYS.map((weekday) => surprises(days.map(({ number }) => Number(number % 7 === weekday)))),
  );
  const clean = (values: readonly number[]) => remainder(surprises(values), weekdays);
  const levels = clean(days.map(({ level }) => level));
  return { clean, levels, freedom: days.length - weekdays.length, steps, weekdays };
}

/** Minus twice the restricted log-likelihood, but for a constant. */
function misfit(days: readonly DayLevel[], spells: Spells): number {
  const { levels, freedom, steps, weekdays } = withoutRhythms(days, spells);
  return (
    freedom * Math.log(dot(levels, levels)) +
    steps.reduce((sum, { spread }) => sum + 2 * Math.log(spread), 0) +
    weekdays.reduce((sum, column) => sum + Math.log(dot(column, column)), 0)
  );
}

/** The spells that fit these moods best. */
export function spellsOf(days: readonly DayLevel[]): Spells {
  return CANDIDATES.map((spells) => ({ spells, misfit: misfit(days, spells) })).reduce(
    (best, next) => (next.misfit < best.misfit ? next : best),
  ).spells;
}
