import { expect, test } from "vitest";
import { addDays } from "#core/time/day.ts";
import { day } from "#tests/support/todos.ts";
import {
  breakfastFactor,
  calendarFactor,
  exerciseFactor,
  type Factor,
  tagFactors,
} from "./factors.ts";

const nth = (number: number) => addDays(day("2026-01-01"), number);
const answers = (factor: Factor | undefined, ...numbers: number[]) =>
  numbers.map((number) => factor?.on(nth(number)));

test("a day is without exercise only while exercise was being logged", () => {
  const factor = exerciseFactor(new Set([1, 15, 30].map(nth)));
  expect(answers(factor, 1, 2, 14, 30)).toEqual([true, false, false, true]);
  expect(answers(factor, 0, 16, 31)).toEqual([undefined, undefined, undefined]);
});

test.each([
  [["breakfast", "lunch", "dinner"], true],
  [["lunch", "dinner"], false],
  [["snack 08:00", "lunch", "dinner"], undefined],
  [["dinner", "dinner"], undefined],
  [["breakfast"], undefined],
  [[], undefined],
])("a day of %j has breakfast: %s", (eaten, expected) => {
  const meals = eaten
    .map((text) => text.split(" "))
    .map(([mealType, time]) => ({ mealType, when: { date: nth(0), time } }));
  expect(answers(breakfastFactor(new Map([[nth(0), meals]])), 0)).toEqual([expected]);
});

test("a calendar is full at three events or four hours, and empty only while it is in use", () => {
  const days = [[30, 30, 30], [240], [60, undefined, undefined], [], [60], [], [undefined]];
  const events = days.map(
    (lengths, number) => [nth(number), lengths.map((minutes) => ({ minutes }))] as const,
  );
  const factor = calendarFactor(new Map(events));
  expect(answers(factor, 0, 1, 2, 3, 5)).toEqual([true, true, false, false, undefined]);
});

test("a day is without a tag only if it has another, while the tag was in use", () => {
  const days = [["home"], ["work"], ["home"], [], ["work", "home"], ["home"]];
  const factors = tagFactors(days.map((tags, number) => ({ when: { date: nth(number) }, tags })));
  const work = factors.find(({ tag }) => tag === "work");
  expect(answers(work, 1, 2, 4)).toEqual([true, false, true]);
  expect(answers(work, 0, 3, 5)).toEqual([undefined, undefined, undefined]);
});
