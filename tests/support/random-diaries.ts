import type { MealValues } from "#core/food-diary/meal.ts";
import { SCALE_MOODS } from "#core/journal/mood.ts";
import type { Reading } from "#core/journal/mood-history.ts";
import {
  breakfastFactor,
  calendarFactor,
  exerciseFactor,
  type Factor,
  tagFactors,
} from "#core/patterns/factors.ts";
import { compareDays, isPattern } from "#core/patterns/patterns.ts";
import { addDays, type Day, daySchema } from "#core/time/day.ts";
import { Random } from "../../scripts/samples/random.ts";

/** A made-up member. Spreads are standard deviations, in levels. */
export interface Life {
  days: number;
  /** The spread of a day's own luck, and of spells, of which `carry` is left a day later. */
  luck: number;
  spells: number;
  carry: number;
  /** Added to the mood at weekends, when habits are likelier too. */
  weekend: number;
  /** How far the mood drifts from the first day to the last, while habits grow. */
  drift: number;
  /** The share of days that are very bad out of the blue. */
  crashes: number;
  /** The chance that a habit simply does as it did the day before. */
  streaks: number;
  tags: number;
  /** The share of days on which nothing is logged. They come in runs. */
  gaps: number;
}

const PLAIN: Life = {
  days: 90,
  luck: 0.8,
  spells: 0,
  carry: 0,
  weekend: 0,
  drift: 0,
  crashes: 0,
  streaks: 0,
  tags: 5,
  gaps: 0,
};
const SPELLS = { luck: 0.55, spells: 0.6, carry: 0.8 };
const MIXED = { ...PLAIN, ...SPELLS, weekend: 0.4, streaks: 0.3, tags: 30, gaps: 0.1 };

export const LIVES = {
  "independent days": PLAIN,
  "moods in spells": { ...PLAIN, ...SPELLS },
  "spells, weekends, mild streaks, 30 tags, gaps": MIXED,
  "long spells and long streaks": { ...MIXED, luck: 0.4, spells: 0.8, carry: 0.9, streaks: 0.8 },
  "a strong weekly rhythm": { ...MIXED, weekend: 1.2 },
  "a drift in mood and habits": { ...MIXED, drift: 1.5, streaks: 0.6 },
  "sudden very bad days": { ...MIXED, luck: 0.3, spells: 0.2, crashes: 0.1 },
  "four days in ten unlogged": { ...MIXED, gaps: 0.4 },
  "a year with 100 tags": { ...MIXED, days: 365, streaks: 0.6, tags: 100 },
} satisfies Record<string, Life>;

const DAYS = Array.from({ length: 365 }, (_, index) =>
  addDays(daySchema.parse("2025-01-06"), index),
);
const FIRST_TAG = "tag 0";
const OTHER_MEALS = [{ mealType: "lunch" }, { mealType: "dinner" }];

function normal(random: Random): number {
  const radius = Math.sqrt(-2 * Math.log(1 - random.between(0, 1)));
  return radius * Math.cos(random.between(0, 2 * Math.PI));
}

/** Asked once a day. */
function habit(random: Random, share: number, streaks: number): (pull?: number) => boolean {
  let isOn = random.chance(share);
  return (pull = 1) => {
    if (!random.chance(streaks)) isOn = random.chance(share * pull);
    return isOn;
  };
}

/** Nothing in it bears on the mood but `planted`, whose days are one level higher. */
export function randomDiary(life: Life, seed: number, planted?: Factor["kind"]) {
  const random = new Random(seed);
  const usual = random.between(2.6, 3.4);
  const [moves, eats, isBusy] = [0.45, 0.55, 0.4].map((share) =>
    habit(random, share, life.streaks),
  );
  const tags = Array.from({ length: life.tags }, (_, index) => ({
    name: `tag ${index}`,
    isOn: habit(random, 0.4 / (index + 1) ** 0.5, life.streaks),
  }));
  const isAway = habit(random, life.gaps, 0.6);

  const readings: Reading[] = [];
  const entries = [];
  const workouts = new Set<Day>();
  const meals = new Map<Day, MealValues[]>();
  const events = new Map<Day, { minutes: number }[]>();
  let spell = normal(random);
  for (const [index, day] of DAYS.slice(0, life.days).entries()) {
    spell = life.carry * spell + Math.sqrt(1 - life.carry ** 2) * normal(random);
    const weekend = index % 7 >= 5 ? life.weekend : 0;
    const drift = life.drift * (index / life.days - 0.5);
    const pull = (1 + weekend) * (1 + drift);
    const chosen = tags.filter(({ isOn }) => isOn(pull)).map(({ name }) => name);
    const held = {
      exercise: moves?.(pull),
      breakfast: eats?.(pull),
      fullCalendar: isBusy?.(1 / pull),
      tag: chosen.includes(FIRST_TAG),
    };
    events.set(day, [{ minutes: held.fullCalendar ? 300 : 30 }]);
    if (isAway()) continue;

    const effect = planted ? Number(held[planted]) - 0.5 : 0;
    const luck = random.chance(life.crashes) ? -3 : life.luck * normal(random);
    const level = Math.round(usual + weekend + drift + effect + life.spells * spell + luck);
    readings.push({ day, mood: SCALE_MOODS[Math.min(Math.max(level, 1), 5) - 1] ?? "okay" });
    entries.push({ when: { date: day }, tags: chosen });
    if (held.exercise) workouts.add(day);
    meals.set(day, held.breakfast ? [{ mealType: "breakfast" }, ...OTHER_MEALS] : OTHER_MEALS);
  }
  const factors = [exerciseFactor(workouts), breakfastFactor(meals), calendarFactor(events)];
  return { readings, factors: [...factors, ...tagFactors(entries)] };
}

function rate(firstSeed: number, count: number, holds: (seed: number) => boolean): number {
  return (
    Array.from({ length: count }, (_, index) => firstSeed + index).filter(holds).length / count
  );
}

/** The share of diaries without any effect in which any pattern is reported. */
export function falseAlarmRate(life: Life, firstSeed: number, count: number): number {
  return rate(firstSeed, count, (seed) => {
    const { readings, factors } = randomDiary(life, seed);
    return compareDays(readings, factors).some(isPattern);
  });
}

const KINDS = ["exercise", "breakfast", "fullCalendar", "tag"] as const;

/** The share of diaries in which the planted effect is found. The four kinds take turns. */
export function findingRate(life: Life, firstSeed: number, count: number): number {
  return rate(firstSeed, count, (seed) => {
    const planted = KINDS[seed % KINDS.length];
    const { readings, factors } = randomDiary(life, seed, planted);
    return compareDays(readings, factors).some(
      ({ kind, tag = FIRST_TAG, verdict }) =>
        kind === planted && tag === FIRST_TAG && verdict === "higher",
    );
  });
}
