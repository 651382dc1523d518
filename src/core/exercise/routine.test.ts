import fc from "fast-check";
import { expect, test } from "vitest";
import { applyInMemory } from "#core/records/apply-in-memory.ts";
import { readRecord } from "#core/records/kind.ts";
import type { WeekStart } from "#core/settings/settings.ts";
import { addDays, type Day, whenAt } from "#core/time/day.ts";
import { MINUTE_MS } from "#core/time/durations.ts";
import { toggleWeekday } from "#core/todos/repeat.ts";
import { idOf } from "#tests/support/records.ts";
import { awkwardDays, day } from "#tests/support/todos.ts";
import { complete } from "./completion.ts";
import {
  isPlanned,
  nextPlanned,
  type Routine,
  routineOf,
  routinesOn,
  weekTally,
  wouldReachTarget,
} from "./routine.ts";
import { FREQUENCIES, ruleOf } from "./rule.ts";
import type { ScheduleValues } from "./schedule.ts";
import { workoutKind } from "./workout.ts";

function routineWith(values: ScheduleValues, done: readonly { date: Day }[] = []): Routine {
  const schedule = { ...values, id: idOf(1) };
  const edits = done.map((when) => complete(schedule, when));
  const records = [...applyInMemory(edits, 0).values()];
  return routineOf(
    schedule,
    records.map((record) => readRecord(workoutKind, record)),
  );
}

const on = (...days: string[]) => days.map((text) => ({ date: day(text) }));
const daysFrom = (first: Day, length: number) =>
  Array.from({ length }, (_, days) => addDays(first, days));

test.each([
  [31, "2027-12-31 2028-01-31 2028-02-29 2028-03-31 2028-04-30 2028-05-31"],
  [31, "2027-01-31 2027-02-28 2027-03-31"],
  [29, "2100-01-29 2100-02-28 2100-03-29"],
])("monthly on day %i falls on %s", (dayOfMonth, expected) => {
  const days = expected.split(" ").map(day);
  const routine = routineWith({
    rule: { frequency: "monthly", start: day("2027-01-01"), dayOfMonth },
  });
  expect(days.slice(0, -1).map((date) => nextPlanned(routine, date, "monday"))).toEqual(
    days.slice(1),
  );
});

const rules = fc.record({
  frequency: fc.constantFrom(...FREQUENCIES),
  start: awkwardDays,
  weekdays: fc.array(fc.integer({ min: 1, max: 7 }), { minLength: 1, maxLength: 4 }),
  timesAWeek: fc.integer({ min: 1, max: 7 }),
  dayOfMonth: fc.oneof(fc.integer({ min: 28, max: 31 }), fc.integer({ min: 1, max: 31 })),
});
const weekStarts = fc.constantFrom<WeekStart>("monday", "saturday", "sunday");
const offsets = fc.array(fc.nat(69), { maxLength: 30 });

test("each frequency falls where a calendar says, across month ends and leap days", () => {
  const property = fc.property(
    rules,
    offsets,
    offsets,
    weekStarts,
    (rule, picks, ticks, weekStart) => {
      const days = daysFrom(addDays(rule.start, -3), 70);
      const dates = days.filter((_, index) => picks.includes(index));
      const done = days.filter((_, index) => ticks.includes(index));
      const routine = routineWith({ rule, dates }, on(...done));

      // On `Date`, and so with none of the code under test. Day 0 was a Thursday.
      const shift = { monday: 3, sunday: 4, saturday: 5 }[weekStart];
      const weekOf = (text: Day) => Math.floor((Date.parse(text) / 86_400_000 + shift) / 7);
      const expected = days.filter((text) => {
        if (rule.frequency === "custom") return dates.includes(text);
        const date = new Date(text);
        const lastDay = new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + 1, 0));
        const others = done.filter((other) => other !== text && weekOf(other) === weekOf(text));
        const matches = {
          daily: true,
          weekly: rule.weekdays.includes(date.getUTCDay() || 7),
          timesAWeek: others.length < rule.timesAWeek,
          monthly: date.getUTCDate() === Math.min(rule.dayOfMonth, lastDay.getUTCDate()),
        };
        return text >= rule.start && matches[rule.frequency];
      });

      expect(days.filter((date) => isPlanned(routine, date, weekStart))).toEqual(expected);
      expect(nextPlanned(routine, addDays(rule.start, -4), weekStart)).toBe(expected[0]);
      // Whatever was missed in between, and whatever the rule is.
      expect([...routine.completions.keys()]).toEqual(done);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 80 });
});

const clockChanges = fc.constantFrom(
  ["Europe/London", "2026-03-29"],
  ["Europe/London", "2026-10-25"],
  ["America/New_York", "2026-11-01"],
  ["Europe/Helsinki", "2024-03-31"],
  ["America/Santiago", "2026-09-06"],
  ["Australia/Lord_Howe", "2026-04-05"],
  ["Atlantic/Reykjavik", "2028-02-29"],
);

test("ticking round the clock counts each day once, through daylight saving and from 04:00", () => {
  const property = fc.property(
    clockChanges,
    fc.constantFrom("00:00", "04:00"),
    fc.integer({ min: 100, max: 700 }),
    ([zone, change], dayStartsAt, stepMinutes) => {
      const days = daysFrom(addDays(day(change), -2), 4);
      const startOf = (offset: number) =>
        Temporal.PlainDateTime.from(
          `${addDays(day(change), offset)}T${dayStartsAt}`,
        ).toZonedDateTime(zone).epochMilliseconds;
      const instants = [startOf(2) - 1];
      for (let now = startOf(-2); now < startOf(2); now += stepMinutes * MINUTE_MS) {
        instants.push(now);
      }

      const taps = instants.map((now) => whenAt(now, { zone, dayStartsAt }));
      const routine = routineWith({ rule: { frequency: "daily", start: day("2024-01-01") } }, taps);
      expect([...routine.completions.keys()].sort()).toEqual(days);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test("until 04:00 it is still the day before, for the plan and for the week", () => {
  const property = fc.property(
    clockChanges,
    fc.nat(6),
    fc.nat(239),
    ([zone, change], back, minutes) => {
      const evening = addDays(day(change), -1 - back);
      const night = Temporal.PlainDateTime.from(addDays(evening, 1)).add({ minutes });
      // An hour that the clocks skip is read as the hour before it.
      const instant = night.toZonedDateTime(zone, { disambiguation: "earlier" }).epochMilliseconds;
      const when = whenAt(instant, { zone, dayStartsAt: "04:00" });
      const weekdays = [new Date(evening).getUTCDay() || 7];
      const rule = { frequency: "weekly", start: day("2024-01-01"), weekdays };
      const routine = routineWith({ rule }, [when]);

      expect(isPlanned(routine, when.date, "monday")).toBe(true);
      expect([...routine.completions.keys()]).toEqual([evening]);
      expect(weekTally(routine, evening, "monday")).toEqual({ done: 1, aim: 1 });
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("twice a week rests when it is done, until the member's next week starts", () => {
  const rule = { frequency: "timesAWeek", timesAWeek: 2, start: day("2026-02-01") };
  const routine = routineWith({ rule }, on("2026-03-01", "2026-03-03"));
  const thursday = day("2026-03-05");

  expect(routinesOn([routine], thursday, "monday")).toEqual([routine]);
  expect(weekTally(routine, thursday, "monday")).toEqual({ done: 1, aim: 2 });
  expect(routinesOn([routine], thursday, "sunday")).toEqual([]);
  expect(nextPlanned(routine, thursday, "sunday")).toBe("2026-03-08");
});

test("a first week asks for no more than its days", () => {
  const rule = { frequency: "timesAWeek", timesAWeek: 5, start: day("2026-03-07") };
  expect(weekTally(routineWith({ rule }), rule.start, "monday").aim).toBe(2);
});

test("a day that was done without being planned shows its schedule", () => {
  const routine = routineWith({ dates: [day("2026-03-02")] }, on("2026-03-03"));
  const shown = daysFrom(day("2026-03-01"), 4).map(
    (date) => routinesOn([routine], date, "monday").length,
  );
  expect(shown).toEqual([0, 1, 1, 0]);
  expect(nextPlanned(routine, day("2026-03-02"), "monday")).toBeUndefined();
});

test("a frequency from a newer version plans nothing, and keeps its progress", () => {
  const routine = routineWith(
    { rule: { frequency: "lunar", start: day("2026-03-01") } },
    on("2026-03-01"),
  );
  expect(nextPlanned(routine, day("2026-03-01"), "monday")).toBeUndefined();
  expect(routine.completions.size).toBe(1);
});

test("only the completion that reaches the target is celebrated", () => {
  const reaches = (date: string, ...done: string[]) =>
    wouldReachTarget(routineWith({ target: 2 }, on(...done)), day(date));
  expect(reaches("2026-03-05")).toBe(false);
  expect(reaches("2026-03-05", "2026-01-01")).toBe(true);
  expect(reaches("2026-01-01", "2026-01-01")).toBe(false);
  expect(reaches("2026-03-05", "2026-01-01", "2026-01-02")).toBe(false);
});

test("a weekly schedule starts on its first day's weekday, and keeps at least one", () => {
  const rule = ruleOf(
    { rule: { frequency: "weekly", start: day("2026-03-05") } },
    day("2026-04-01"),
  );
  expect(toggleWeekday(rule.weekdays, 1)).toEqual([1, 4]);
  expect(toggleWeekday([1, 4], 4)).toEqual([1]);
  expect(toggleWeekday(rule.weekdays, 4)).toEqual([4]);
});
