import { expect, test } from "vitest";
import type { Mood } from "#core/journal/mood.ts";
import { addDays, daysBetween } from "#core/time/day.ts";
import { falseAlarmRate, findingRate, LIVES } from "#tests/support/random-diaries.ts";
import { day } from "#tests/support/todos.ts";
import { chanceOfT } from "./least-squares.ts";
import { compareDays, patternRange } from "./patterns.ts";

const FIRST = day("2026-01-05");

function compare(moodOn: (index: number) => Mood, isWith: (index: number) => boolean | undefined) {
  const readings = Array.from({ length: 90 }, (_, index) => ({
    day: addDays(FIRST, index),
    mood: moodOn(index),
  }));
  return compareDays(readings, [
    { kind: "exercise", on: (date) => isWith(daysBetween(FIRST, date)) },
  ])[0];
}

const mean = (rates: number[]) => rates.reduce((sum, rate) => sum + rate) / rates.length;

test("at most 5% of random diaries without any effect are told of a pattern", () => {
  // The long one would take as long as all the others. `scripts/pattern-rates.ts` has it.
  const lives = Object.values(LIVES).filter(({ days }) => days === 90);
  const rates = lives.map((life, index) => falseAlarmRate(life, 100 * index, 50));
  expect(mean(rates)).toBeLessThanOrEqual(0.05);
});

test.each(["independent days", "spells, weekends, mild streaks, 30 tags, gaps"] as const)(
  "an effect of one level over 90 days is found at least nine times in ten, with %s",
  (name) => {
    expect(findingRate(LIVES[name], 1, 100)).toBeGreaterThanOrEqual(0.9);
  },
);

test("a pattern has its direction, its days and its averages, and unknown days are on no side", () => {
  const found = compare(
    (index) => (index >= 60 ? "verySad" : index % 3 === 0 ? "sad" : "happy"),
    (index) => (index < 60 ? index % 3 === 0 : undefined),
  );
  expect(found).toMatchObject({
    verdict: "lower",
    days: { with: 20, without: 40, unknown: 30 },
    levels: { with: 2, without: 4 },
  });
});

test.each([
  ["nine days", (index: number) => index % 10 === 0, "tooFew"],
  ["weekends", (index: number) => index % 7 >= 5, "unclear"],
])("good moods on %s are no pattern", (_, isWith, verdict) => {
  const found = compare((index) => (isWith(index) ? "veryHappy" : "sad"), isWith);
  expect(found?.verdict).toBe(verdict);
  expect(found).not.toHaveProperty("levels");
});

test("a mood that never changes is no pattern", () => {
  expect(
    compare(
      () => "okay",
      (index) => index % 2 === 0,
    )?.verdict,
  ).toBe("unclear");
});

test("patterns look at 90 days or more, and not at today", () => {
  const today = day("2026-03-31");
  expect(patternRange({ from: day("2026-03-01"), to: today }, today)).toEqual({
    from: "2025-12-31",
    to: "2026-03-30",
  });
  const year = { from: day("2025-01-01"), to: day("2025-12-31") };
  expect(patternRange(year, today)).toEqual(year);
});

test("the chance of a t agrees with the tables", () => {
  expect(chanceOfT(2.228, 10)).toBeCloseTo(0.05, 4);
  expect(chanceOfT(-3.46, 60)).toBeCloseTo(0.001, 5);
});
