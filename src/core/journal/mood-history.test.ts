import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays, daySchema } from "#core/time/day.ts";
import { MOODS, type Mood } from "./mood.ts";
import {
  averageByWeekday,
  levelOverTime,
  PERIODS,
  periodRange,
  readingsOf,
  shareOfMoods,
  within,
} from "./mood-history.ts";

const SEEDED = { seed: 20260305 };
const day = (text: string) => daySchema.parse(text);
const on = (date: string, mood: Mood) => ({ day: day(date), mood });
const anyDay = fc.nat(4000).map((days) => addDays(day("2016-01-01"), days));

test("an entry without a mood, or with one from a newer version, is not counted", () => {
  const when = { date: day("2026-03-05") };
  const entries = [undefined, "elated", "calm"].map((mood) => ({ id: "a", when, mood }));
  expect(readingsOf(entries)).toEqual([on("2026-03-05", "calm")]);
});

test("the last month ends today, and earlier periods share no day and skip none", () => {
  expect(periodRange("month", 0, day("2026-03-31"), [])).toEqual({
    from: "2026-03-01",
    to: "2026-03-31",
  });
  const period = fc.constantFrom(...PERIODS.filter((name) => name !== "all"));
  fc.assert(
    fc.property(period, fc.nat(30), anyDay, (name, back, today) => {
      const [earlier, later] = [
        periodRange(name, back + 1, today, []),
        periodRange(name, back, today, []),
      ];
      expect(addDays(earlier.to, 1)).toBe(later.from);
    }),
    SEEDED,
  );
});

test("each point leads to exactly the entries that it counts", () => {
  const readings = fc.array(fc.record({ day: anyDay, mood: fc.constantFrom(...MOODS) }), {
    minLength: 1,
    maxLength: 40,
  });
  fc.assert(
    fc.property(readings, fc.constantFrom(...PERIODS), (all, period) => {
      const range = periodRange(period, 0, all[0]?.day ?? day("2026-03-05"), all);
      const points = levelOverTime(all, range, "sunday");
      for (const point of points) expect(within(all, point)).toHaveLength(point.count);
      expect(points.reduce((sum, { count }) => sum + count, 0)).toBe(within(all, range).length);
    }),
    SEEDED,
  );
});

test("weeks begin on the member's first weekday, and a gap is no point", () => {
  const readings = [
    on("2026-02-28", "verySad"),
    on("2026-03-01", "excited"),
    on("2026-03-02", "tired"),
  ];
  const range = periodRange("threeMonths", 0, day("2026-03-05"), readings);
  expect(levelOverTime(readings, range, "monday")).toEqual([
    { from: "2026-02-23", to: "2026-03-01", level: 3, count: 2 },
    { from: "2026-03-02", to: "2026-03-05", level: 3, count: 1 },
  ]);
  expect(levelOverTime(readings, range, "sunday").map(({ level }) => level)).toEqual([1, 4]);
});

test("shares put the commonest mood first, and weekdays average their levels", () => {
  const readings = [on("2026-03-02", "angry"), on("2026-03-09", "calm"), on("2026-03-10", "calm")];
  expect(shareOfMoods(readings)).toEqual([
    { mood: "calm", count: 2, share: 2 / 3 },
    { mood: "angry", count: 1, share: 1 / 3 },
  ]);
  expect([...averageByWeekday(readings)]).toEqual([
    [1, { level: 3, count: 2 }],
    [2, { level: 4, count: 1 }],
  ]);
});
