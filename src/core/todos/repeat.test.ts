import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays, type Day } from "#core/time/day.ts";
import { daily, day, schedules } from "#tests/support/todos.ts";
import { fallsOn, firstFrom, lastUntil, nextTime, type Repeat, toRepeat } from "./repeat.ts";

function firstDays(repeat: Repeat, count: number): Day[] {
  const days = [firstFrom(repeat, day("2000-01-01"))];
  while (days.length < count) days.push(firstFrom(repeat, addDays(days.at(-1) ?? repeat.start, 1)));
  return days;
}

test.each<[string, Partial<Repeat>, string]>([
  ["2027-01-31", { unit: "month" }, "2027-01-31 2027-02-28 2027-03-31 2027-04-30 2027-05-31"],
  ["2027-12-30", { unit: "month" }, "2027-12-30 2028-01-30 2028-02-29 2028-03-30 2028-04-30"],
  ["2024-02-29", { unit: "year" }, "2024-02-29 2025-02-28 2026-02-28 2027-02-28 2028-02-29"],
  ["2096-02-29", { unit: "year", every: 4 }, "2096-02-29 2100-02-28 2104-02-29"],
  ["2028-02-26", { every: 3 }, "2028-02-26 2028-02-29 2028-03-03"],
  // A Thursday: the Monday of its own week has passed.
  [
    "2026-03-05",
    { unit: "week", every: 2, weekdays: [7, 1] },
    "2026-03-08 2026-03-16 2026-03-22 2026-03-30",
  ],
])("from %s, %j falls on %s", (start, rule, expected) => {
  const days = expected.split(" ");
  expect(firstDays(daily(start, rule), days.length)).toEqual(days);
});

/** The rule in words, on `Date` and so with none of the code under test. */
function isScheduled({ unit, every, start, weekdays }: Repeat, candidate: Day): boolean {
  const [first, date] = [new Date(start), new Date(candidate)];
  const days = (date.getTime() - first.getTime()) / 86_400_000;
  if (days < 0) return false;
  if (unit === "day") return days % every === 0;
  if (unit === "week") {
    const [firstWeekday, weekday] = [first.getUTCDay() || 7, date.getUTCDay() || 7];
    const weeks = Math.floor((days + firstWeekday - 1) / 7);
    return weeks % every === 0 && (weekdays?.length ? weekdays : [firstWeekday]).includes(weekday);
  }
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth()];
  const months = (year - first.getUTCFullYear()) * 12 + month - first.getUTCMonth();
  const lastOfMonth = new Date(Date.UTC(year, month + 1, 0)).getUTCDate();
  return (
    months % (every * (unit === "year" ? 12 : 1)) === 0 &&
    date.getUTCDate() === Math.min(first.getUTCDate(), lastOfMonth)
  );
}

function search(repeat: Repeat, from: Day, step: 1 | -1): string | undefined {
  for (const date = new Date(from); ; date.setUTCDate(date.getUTCDate() + step)) {
    const candidate = day(date.toISOString().slice(0, 10));
    if (isScheduled(repeat, candidate)) return candidate;
    if (step < 0 && candidate < repeat.start) return undefined;
  }
}

test("the next and last day of any schedule are those that a walk through the calendar finds", () => {
  fc.assert(
    fc.property(schedules, fc.integer({ min: -20, max: 3000 }), (repeat, offset) => {
      const date = addDays(repeat.start, offset);
      const next = firstFrom(repeat, date);
      expect(next).toBe(search(repeat, date, 1));
      expect(lastUntil(repeat, date)).toBe(search(repeat, date, -1));
      expect(fallsOn(repeat, date)).toBe(next === date);
      expect(fallsOn(repeat, next)).toBe(true);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test("a rule with a unit from a later version is not guessed at", () => {
  expect(toRepeat({ ...daily("2026-03-05"), unit: "moon" })).toBeUndefined();
});

test("another time of day is never one that is there already", () => {
  expect(nextTime(["08:00"])).toBe("12:00");
  expect(nextTime(["02:00", "02:30", "22:00"])).toBe("03:00");
});
