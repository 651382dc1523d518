import { expect, test } from "vitest";
import { put, trash } from "#core/records/edits.ts";
import { MINUTE_MS } from "#core/time/durations.ts";
import { taskKind } from "#core/todos/task.ts";
import { tickKind } from "#core/todos/tick.ts";
import { ONCE } from "#core/todos/todo.ts";
import { changeDay } from "#core/your-day/day-plan.ts";
import { choose, planned, utc } from "#tests/support/notebook.ts";
import { Planner } from "#tests/support/planner.ts";
import { idOf } from "#tests/support/records.ts";
import { at, daily } from "#tests/support/todos.ts";
import { openToday, tasks, todosIn } from "#tests/support/your-day.ts";
import { type Run, runOf, timeLeft, timerKind } from "./timer.ts";
import { extended, paused, resumed, setTimer, started, stopTimers } from "./timer-edits.ts";

const now = at("2026-03-05T07:00");
const instant = (time: string) => utc(`03-05 ${time}`);
const RUN = started(ONCE, 10, instant("07:00:20"));
const minutesLeft = (run: Run, time: string) => timeLeft(run, instant(time)) / MINUTE_MS;

const set = (me: Planner, run: Run, number = 1) =>
  me.write(...setTimer(idOf(number), run, now.date, me.records.items(timerKind)));
const running = () =>
  set(
    new Planner(...tasks(["Reply"], ["Plants", undefined, { repeat: daily("2026-03-01") }])),
    RUN,
  );

test("the time left follows the clock, and never leaves the dial", () => {
  const times = ["06:00", "07:04:20", "09:00"];
  expect(times.map((time) => minutesLeft(RUN, time))).toEqual([10, 6, 0]);
});

test("a pause holds the time, and more is added to what is left or to now", () => {
  const held = paused(RUN, instant("07:04:20"));
  expect(minutesLeft(held, "09:00")).toBe(6);
  expect(minutesLeft(resumed(held, instant("09:00")), "09:01")).toBe(5);
  expect(minutesLeft(extended(held, 5, instant("09:00")), "10:00")).toBe(11);
  expect(minutesLeft(extended(RUN, 5, instant("07:04:20")), "07:05:20")).toBe(10);
  expect(minutesLeft(extended(RUN, 5, instant("07:30")), "07:31")).toBe(4);
});

test("it rings on the second, whatever is quiet or switched off, and again when it is extended", () => {
  const me = running().write(
    choose({ enabled: false, quietHoursEnabled: true }),
    changeDay(now.date, { lowEnergy: true }),
  );
  expect(me.until("03-05 07:11")).toEqual(["03-05 07:10:20 Reply"]);
  expect(set(me, extended(RUN, 5, me.now)).until("03-06 00:00")).toEqual(["03-05 07:16 Reply"]);
});

test.each([
  ["paused", (me: Planner) => set(me, paused(RUN, me.now))],
  ["stopped", (me: Planner) => me.write(...stopTimers(me.records.items(timerKind)))],
  ["done", (me: Planner) => me.write(put(taskKind, idOf(1), { done: planned("03-05") }))],
  ["deleted", (me: Planner) => me.write(trash({ id: idOf(1), kind: taskKind.name }))],
])("it is silent once %s", (_, act) => {
  expect(act(running()).until("03-06 00:00")).toEqual([]);
});

test("a new timer stops the last, and Complete ticks its occurrence", () => {
  const me = set(running(), started("2026-03-05", 15, instant("07:00")), 2);
  expect(me.until("03-05 07:20")).toEqual(["03-05 07:15 Plants"]);
  me.complete();
  expect([openToday(todosIn(me.records, now), now), me.bell]).toEqual([[], []]);
});

test("a timer is forgotten an hour after its end", () => {
  const { records } = running();
  const [todo = expect.unreachable()] = todosIn(records, now);
  const runAt = (time: string) => runOf(todo, records.items(timerKind), instant(time));
  expect([runAt("08:10"), runAt("08:11")]).toEqual([RUN, undefined]);
});

test("Complete after midnight ticks the day that the timer was for, and not the new one", () => {
  const me = set(running(), started("2026-03-05", 15, instant("23:55")), 2);
  me.until("03-06 00:11");
  expect(me.complete().records.items(tickKind)).toMatchObject([{ when: planned("03-05") }]);
});
