import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "#core/time/day.ts";
import { DAY_MS, MINUTE_MS } from "#core/time/durations.ts";
import { minuteOf, type Now, nowAt } from "#core/time/now.ts";
import { at, daily, day, TestTask } from "#tests/support/todos.ts";
import { dosesOn } from "./doses.ts";
import { historyOf } from "./history.ts";
import { canMoveTo, keepTick, setPaused, setRepeat, settle, stopRepeating } from "./task-edits.ts";
import type { Occurrence } from "./tick.ts";

const rule = (times: string[], start = "2026-03-01") => daily(start, { essential: true, times });
const twiceDaily = () => new TestTask({ repeat: rule(["20:00", "08:00"]) });

const inWords = (doses: Occurrence[]) =>
  doses.map(({ time, state, at }) => [time, state, at?.time].filter(Boolean).join(" ")).join(", ");
const today = (task: TestTask, clock: string) => inWords(task.asOf(at(clock)).doses);
const history = (task: TestTask, now: Now, count: number) =>
  historyOf(task.values, task.ticks, now, count).map(
    ({ date, occurrences }) => `${date}: ${inWords(occurrences)}`,
  );

test("a tick shows with its time for the rest of the day, and the next morning starts afresh", () => {
  const task = twiceDaily();
  task.settle(at("2026-03-05T08:12"));
  expect(today(task, "2026-03-05T13:59")).toBe("08:00 done 08:12, 20:00 later");
  expect(task.asOf(at("2026-03-05T13:59")).current?.state).toBe("done");
  expect(today(task, "2026-03-05T23:59")).toBe("08:00 done 08:12, 20:00 open");
  expect(today(task, "2026-03-06T02:00")).toBe("08:00 open, 20:00 later");
});

test("a missed dose is recorded, and a late tick is the next dose and not a second one", () => {
  const task = twiceDaily();
  task.settle(at("2026-03-05T19:40"));
  expect(today(task, "2026-03-05T20:00")).toBe("08:00 missed, 20:00 done 19:40");
  expect(history(task, at("2026-03-06T09:00"), 2)).toEqual([
    "2026-03-05: 08:00 missed, 20:00 done 19:40",
    "2026-03-04: 08:00 missed, 20:00 missed",
  ]);
});

test("a weekly dose that is missed is not asked for the day after, and cannot be moved", () => {
  const task = new TestTask({ repeat: { ...rule(["08:00"]), unit: "week" } });
  expect(canMoveTo(task.asOf(at("2026-03-01T09:00")), day("2026-03-02"))).toBe(false);
  expect(task.asOf(at("2026-03-02T08:00"))).toMatchObject({
    current: undefined,
    next: "2026-03-08",
  });
});

test("changing the time of a dose that was taken does not ask for it again", () => {
  const task = twiceDaily();
  task.settle(at("2026-03-05T08:12"));
  task.change((values) => setRepeat(values, rule(["09:00", "21:00"]), at("2026-03-05T08:30")));
  expect(today(task, "2026-03-05T09:00")).toBe("08:00 done 08:12, 21:00 later");
});

test("a day never asks for more doses than it has times, however far one is moved", () => {
  const task = new TestTask({ repeat: rule(["08:00", "12:00"]) });
  task.settle(at("2026-03-05T08:00"));
  task.settle(at("2026-03-05T12:00"));
  task.change((values) => setRepeat(values, rule(["08:00", "17:00"]), at("2026-03-05T15:00")));
  expect(today(task, "2026-03-05T17:00")).toBe("08:00 done 08:00, 12:00 done 12:00");
  task.change((values) =>
    setRepeat(values, rule(["08:00", "17:00", "22:00"]), at("2026-03-05T17:00")),
  );
  expect(today(task, "2026-03-05T22:00")).toBe("08:00 done 08:00, 12:00 done 12:00, 22:00 open");
});

test("a dose that is taken late holds the next one back", () => {
  const task = twiceDaily();
  task.settle(at("2026-03-05T13:58"));
  expect(today(task, "2026-03-05T16:58")).toBe("08:00 done 13:58, 20:00 later");
  expect(today(task, "2026-03-05T16:59")).toBe("08:00 done 13:58, 20:00 open");
});

test("a bedtime dose after midnight is the evening's, and leaves the morning's alone", () => {
  const task = new TestTask({ repeat: rule(["08:00", "23:00"]) });
  expect(today(task, "2026-03-06T00:10")).toBe("23:00 open, 08:00 later, 23:00 later");
  task.settle(at("2026-03-06T00:10"));
  expect(task.asOf(at("2026-03-06T04:00")).current?.state).toBe("done");
  expect(today(task, "2026-03-06T08:00")).toBe("23:00 done 00:10, 08:00 open, 23:00 later");
  expect(today(task, "2026-03-07T03:30")).toBe("08:00 open, 23:00 later");
});

test("a dose that was just taken stays taken in another zone, or with another start of the day", () => {
  const task = new TestTask({ repeat: rule(["22:00"]) });
  task.settle(at("2026-03-05T22:05"));
  const inHelsinki = at("2026-03-06T00:10", { zone: "Europe/Helsinki" });
  expect(task.asOf(inHelsinki).current).toMatchObject({ state: "done", at: { time: "22:05" } });

  task.settle(at("2026-03-07T00:20"));
  const owl = (clock: string) => inWords(task.asOf(at(clock, { dayStartsAt: "04:00" })).doses);
  expect(owl("2026-03-07T00:25")).toBe("22:00 done 00:20");
  expect(owl("2026-03-07T22:00")).toContain("22:00 open");
});

test("a task that was ticked today stays ticked when it starts to repeat, and counts once", () => {
  const task = new TestTask({ when: { date: day("2026-03-05") } });
  const now = at("2026-03-05T08:30");
  task.settle(at("2026-03-05T08:12"));
  for (let round = 0; round < 2; round += 1) {
    for (const edit of keepTick(task.values, task.ticks)) task.write(edit);
    task.change((values) => setRepeat(values, rule(["09:00", "21:00"], "2026-03-05"), now));
    expect(today(task, "2026-03-05T09:00")).toBe("done 08:12, 21:00 later");
    task.change(() => stopRepeating(task.asOf(now), now));
  }
});

test("a late tick of an ordinary repeat counts for its own day once the repeat is essential", () => {
  const task = new TestTask({ repeat: daily("2026-03-01", { unit: "week" }) });
  task.settle(at("2026-03-05T08:12"));
  task.change((values) => setRepeat(values, rule(["09:00"]), at("2026-03-05T08:30")));
  expect(today(task, "2026-03-05T09:00")).toBe("done 08:12");
  expect(history(task, at("2026-03-06T08:00"), 9)).toEqual(["2026-03-05: done 08:12"]);
});

test.each([
  [["08:00"], "08:00 done 23:50, 08:00 later"],
  [[], "done 23:50, later"],
  [["00:00", "16:00"], "16:00 done 23:50, 00:00 open, 16:00 later"],
])("with the times %j, a tick at 23:50 is still in sight after midnight", (times, expected) => {
  const task = new TestTask({ repeat: rule(times) });
  const now = at("2026-03-05T23:50");
  task.write(
    settle(task.asOf(now), task.asOf(now).doses.at(-1) ?? expect.unreachable(), "done", now),
  );
  expect(today(task, "2026-03-06T00:01")).toBe(expected);
  expect(task.asOf(at("2026-03-06T06:00")).current).toMatchObject({ state: "open" });
});

test("a dose whose time is over cannot be unticked by a slip, since the next would open", () => {
  const task = twiceDaily();
  task.settle(at("2026-03-05T13:00"));
  expect(task.asOf(at("2026-03-05T13:59")).isLocked).toBe(false);
  expect(task.asOf(at("2026-03-05T14:30")).isLocked).toBe(true);
});

test("one dose that two devices tick under different times does not stand for the next", () => {
  const task = twiceDaily();
  const unaware = task.asOf(at("2026-03-05T08:12"));
  task.change((values) => setRepeat(values, rule(["09:00", "20:00"]), at("2026-03-05T08:20")));
  task.settle(at("2026-03-05T08:30"));
  task.write(
    settle(unaware, unaware.current ?? expect.unreachable(), "done", at("2026-03-05T08:12")),
  );
  expect(today(task, "2026-03-05T20:00")).toBe("08:00 done 08:12, 09:00 done 08:30, 20:00 open");
});

test("a missed dose stays missed when the next one is moved later", () => {
  const task = twiceDaily();
  task.change((values) => setRepeat(values, rule(["08:00", "22:00"]), at("2026-03-05T14:10")));
  expect(today(task, "2026-03-05T14:10")).toBe("08:00 missed, 22:00 later");
});

test("what was missed stays as it was through a change of times and a pause", () => {
  const task = twiceDaily();
  task.change((values) => setRepeat(values, rule(["12:00"]), at("2026-03-02T15:00")));
  task.change((values) => setPaused(values, true, at("2026-03-04T07:00")));
  task.change((values) => setPaused(values, false, at("2026-03-20T07:00")));
  expect(history(task, at("2026-03-21T07:00"), 9)).toEqual([
    "2026-03-20: 12:00 missed",
    "2026-03-03: 12:00 missed",
    "2026-03-02: 08:00 missed, 12:00 missed",
    "2026-03-01: 08:00 missed, 20:00 missed",
  ]);
});

test("nothing is missed from before a repeat became essential", () => {
  const task = new TestTask({ repeat: daily("2026-01-01") });
  const now = at("2026-03-05T19:00");
  task.change((values) => setRepeat(values, rule(["08:00", "20:00"], "2026-01-01"), now));
  expect(inWords(task.asOf(now).doses)).toBe("20:00 open");
  expect(history(task, now, 9)).toEqual([]);
});

test("with a day that starts at 04:00, a dose at 01:00 is the last of the day before", () => {
  const owl = { dayStartsAt: "04:00" };
  const task = new TestTask({ repeat: rule(["01:00", "13:00"]) });
  task.settle(at("2026-03-06T01:10", owl));
  expect(history(task, at("2026-03-06T07:00", owl), 1)).toEqual([
    "2026-03-05: 13:00 missed, 01:00 done 01:10",
  ]);
  expect(inWords(task.asOf(at("2026-03-06T07:10", owl)).doses)).toBe("13:00 open, 01:00 later");
});

test("a change of the clocks neither opens an earlier dose nor closes the open one", () => {
  const moment = (instant: string, dayStartsAt: string) =>
    nowAt(Date.parse(instant), { zone: "America/New_York", dayStartsAt });
  const [before, after] = ["2026-11-01T01:45-04:00", "2026-11-01T01:15-05:00"];
  const task = new TestTask({ repeat: rule(["01:00", "02:00"]) });
  task.settle(moment(before, "00:00"));
  expect(inWords(task.asOf(moment(after, "00:00")).doses)).toBe("01:00 missed, 02:00 done 01:45");
  const inSpring = moment("2026-03-08T03:15-04:00", "02:30");
  expect(inWords(twiceDaily().asOf(inSpring).doses)).toBe("08:00 missed, 20:00 open");
});

/** Nights on which the clocks change, a month ends or a leap day falls. */
const NIGHTS = [
  ["America/New_York", "2026-03-08"],
  ["America/New_York", "2026-11-01"],
  ["Europe/Helsinki", "2026-03-29"],
  ["Europe/Helsinki", "2026-10-25"],
  ["America/Santiago", "2026-04-05"],
  ["America/Santiago", "2026-09-06"],
  ["Australia/Lord_Howe", "2026-04-05"],
  ["Atlantic/Reykjavik", "2028-02-29"],
  ["Atlantic/Reykjavik", "2027-01-01"],
] as const;

const TIMES = ["00:00", "01:30", "02:30", "03:30", "04:00", "08:00", "14:00", "20:00", "23:30"];

/** Three days around such a night, as the moments at which a member looks at the app. */
const threeDays = fc
  .record({
    night: fc.constantFrom(...NIGHTS),
    dayStartsAt: fc.constantFrom("00:00", "04:00"),
    times: fc.shuffledSubarray(TIMES, { minLength: 1, maxLength: 4 }),
  })
  .map(({ night: [zone, date], dayStartsAt, times }) => ({
    times,
    date: day(date),
    task: () => new TestTask({ repeat: rule(times, "2026-01-01") }),
    moment: (minutes: number) =>
      nowAt(Date.parse(date) - 1.5 * DAY_MS + minutes * MINUTE_MS, { zone, dayStartsAt }),
  }));

test("across clock changes at most one dose is open, and none opens again after a tick", () => {
  const looks = fc.array(fc.tuple(fc.integer({ min: 1, max: 240 }), fc.boolean()), {
    minLength: 20,
    maxLength: 40,
  });
  fc.assert(
    fc.property(threeDays, looks, ({ task: newTask, moment, times }, steps) => {
      const task = newTask();
      let minutes = 0;
      for (const [wait, ticks] of steps) {
        minutes += wait;
        const now = moment(minutes);
        const { doses } = task.asOf(now);
        const todays = doses.filter(({ date }) => date === now.date);
        expect(todays.map(({ time }) => time).sort()).toEqual(times.toSorted());

        const open = doses.filter(({ state }) => state === "open");
        expect(open.length).toBeLessThanOrEqual(1);
        const lastTaken = doses.findLastIndex(({ state }) => state === "done");
        expect(doses.slice(0, lastTaken + 1).map(({ state }) => state)).not.toContain("open");
        if (!ticks || open.length === 0) continue;

        // Only the evening before reaches into a day, and only into its first six hours.
        if (open[0]?.date !== now.date) expect(now.minute).toBeLessThan(6 * 60);
        task.settle(now);
        expect(task.asOf(now).current).toMatchObject({ state: "done", at: { time: now.time } });
      }
    }),
    { seed: 5, numRuns: 60 },
  );
});

test("a member who ticks whenever asked takes each dose once, on short and long days too", () => {
  fc.assert(
    fc.property(threeDays, ({ task: newTask, moment, times, date }) => {
      // A dose with close neighbours can lie wholly in the hour that spring skips.
      fc.pre(
        times.every((one) =>
          times.every((other) => one === other || minuteOf(one, other) >= 4 * 60),
        ),
      );
      const task = newTask();
      for (let minutes = -24 * 60; minutes < 4 * 24 * 60; minutes += 45) {
        const now = moment(minutes);
        if (task.asOf(now).current?.state === "open") task.settle(now);
      }
      for (const past of [addDays(date, -1), date]) {
        const doses = dosesOn(task.values, task.ticks, past, moment(5 * 24 * 60));
        expect(doses.map(({ time }) => time).sort()).toEqual(times.toSorted());
        expect(doses.map(({ state }) => state)).toEqual(times.map(() => "done"));
      }
    }),
    { seed: 6, numRuns: 30 },
  );
});
