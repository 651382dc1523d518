import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addDays, type Day } from "#core/time/day.ts";
import { at, awkwardDays, daily, day, schedules, TestTask } from "#tests/support/todos.ts";
import { firstFrom, lastUntil } from "./repeat.ts";
import { canMoveTo, moveTo, setPaused, setRepeat, stopRepeating } from "./task-edits.ts";
import { splitByDay } from "./views.ts";

const noon = (date: string) => at(`${date}T12:00`);
const isOnToday = (task: TestTask, date: Day) =>
  splitByDay([task.asOf(noon(date))], date).today.length === 1;

describe("a repeat on a schedule", () => {
  const weekly = () => new TestTask({ repeat: daily("2026-03-03", { unit: "week" }) });

  test("shows only its newest day however long it was ignored, and one tick deals with all", () => {
    fc.assert(
      fc.property(schedules, fc.nat(4000), (repeat, ignored) => {
        const task = new TestTask({ repeat });
        const today = addDays(firstFrom(repeat, repeat.start), ignored);
        const tomorrow = addDays(today, 1);
        expect(task.asOf(noon(today)).current).toMatchObject({
          state: "open",
          date: lastUntil(repeat, today),
        });

        task.settle(noon(today));
        const next = firstFrom(repeat, tomorrow);
        expect(task.asOf(noon(today))).toMatchObject({ current: { state: "done" }, next });
        expect(task.asOf(noon(tomorrow)).current).toMatchObject({ state: "open", date: next });
        expect(isOnToday(task, tomorrow)).toBe(next === tomorrow);
      }),
      { seed: 2 },
    );
  });

  test("never asks for a day twice, whatever is ticked, skipped or put off", () => {
    const step = fc.tuple(fc.nat(40), fc.constantFrom("done", "skipped", "move"));
    fc.assert(
      fc.property(schedules, fc.array(step, { maxLength: 12 }), (repeat, steps) => {
        const task = new TestTask({ repeat });
        let today = repeat.start;
        for (const [days, action] of steps) {
          today = addDays(today, days);
          const todo = task.asOf(noon(today));
          if (todo.current?.state !== "open") continue;
          expect(task.ticks.map(({ slot }) => slot)).not.toContain(todo.current.slot);
          if (action !== "move") task.settle(noon(today), action);
          else if (canMoveTo(todo, addDays(today, 7))) task.write(moveTo(todo, addDays(today, 7)));
        }
      }),
      { seed: 3 },
    );
  });

  test("monthly from the 31st returns to the 31st, also when it is done late", () => {
    const task = new TestTask({ repeat: daily("2027-01-31", { unit: "month" }) });
    const asked = ["2027-02-02", "2027-03-03", "2027-03-31", "2027-04-30"].map((date) => {
      task.settle(noon(date));
      return task.asOf(noon(date)).next;
    });
    expect(asked).toEqual(["2027-02-28", "2027-03-31", "2027-04-30", "2027-05-31"]);
  });

  test("done early, it is not asked for on its day", () => {
    const task = weekly();
    task.settle(noon("2026-03-01"));
    expect(task.asOf(noon("2026-03-03")).current).toMatchObject({ date: "2026-03-10" });
  });

  test("put off, it keeps its rule", () => {
    const task = weekly();
    task.write(moveTo(task.asOf(noon("2026-03-03")), day("2026-03-04")));
    expect(isOnToday(task, day("2026-03-03"))).toBe(false);
    expect(isOnToday(task, day("2026-03-04"))).toBe(true);
    task.settle(noon("2026-03-04"));
    expect(task.asOf(noon("2026-03-04")).next).toBe("2026-03-10");
  });

  test("paused, it asks for nothing, and resumes with nothing late", () => {
    const task = weekly();
    task.change((values) => setPaused(values, true, noon("2026-03-03")));
    expect(task.asOf(noon("2026-03-17")).current).toBeUndefined();
    task.change((values) => setPaused(values, false, noon("2026-04-02")));
    expect(task.asOf(noon("2026-04-02")).current).toMatchObject({ date: "2026-04-07" });
  });

  test("a change of rule does not bring back what was done today", () => {
    const task = weekly();
    task.settle(noon("2026-03-05"));
    task.change((values) => setRepeat(values, daily("2026-03-03"), noon("2026-03-05")));
    expect(task.asOf(noon("2026-03-05")).current).toMatchObject({ state: "done" });
  });

  test("stopped, it stays as the one task that it was showing", () => {
    const task = weekly();
    const now = noon("2026-03-12");
    task.change(() => stopRepeating(task.asOf(now), now));
    expect(task.asOf(now)).toMatchObject({
      repeat: undefined,
      current: { state: "open", date: "2026-03-10" },
    });
  });

  test("with a day that starts at 04:00, a tick at 01:30 is the evening's", () => {
    const owl = { dayStartsAt: "04:00" };
    const task = new TestTask({ repeat: daily("2028-02-01") });
    task.settle(at("2028-03-01T01:30", owl));
    expect(task.asOf(at("2028-03-01T03:59", owl)).current).toMatchObject({
      state: "done",
      date: "2028-02-29",
    });
    expect(task.asOf(at("2028-03-01T04:00", owl)).current).toMatchObject({
      state: "open",
      date: "2028-03-01",
    });
  });
});

describe("a repeat that counts from finishing", () => {
  test("comes back that many days after each finish, however late or early", () => {
    const gaps = fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1, maxLength: 6 });
    fc.assert(
      fc.property(awkwardDays, fc.integer({ min: 1, max: 45 }), gaps, (start, every, waits) => {
        const task = new TestTask({ repeat: daily(start, { every, afterFinish: true }) });
        let [due, today] = [start, start];
        for (const wait of waits) {
          today = addDays(today, wait);
          expect(task.asOf(noon(today)).current).toMatchObject({ state: "open", date: due });
          task.settle(noon(today));
          due = day(new Date(Date.parse(today) + every * 86_400_000).toISOString().slice(0, 10));
        }
        expect(task.ticks).toHaveLength(waits.length);
      }),
      { seed: 4 },
    );
  });

  test("skipped early, it counts from the day that was skipped", () => {
    const task = new TestTask({ repeat: daily("2026-03-10", { every: 5, afterFinish: true }) });
    task.settle(noon("2026-03-05"), "skipped");
    expect(task.asOf(noon("2026-03-06")).current).toMatchObject({ date: "2026-03-15" });
  });

  test("unticked, it is as it was", () => {
    const task = new TestTask({ repeat: daily("2026-03-01", { every: 5, afterFinish: true }) });
    const now = noon("2026-03-05");
    const before = task.asOf(now);
    task.settle(now);
    task.settle(now, null);
    expect(task.asOf(now)).toEqual(before);
  });
});
