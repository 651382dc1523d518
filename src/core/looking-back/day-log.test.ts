import { expect, test } from "vitest";
import { eventKind } from "#core/calendar/event.ts";
import { create } from "#core/records/edits.ts";
import type { Now } from "#core/time/now.ts";
import { setPaused, setRepeat, stopRepeating } from "#core/todos/task-edits.ts";
import { seriesAfter, seriesEdit, shownOf, timing } from "#tests/support/events.ts";
import { idOf } from "#tests/support/records.ts";
import { at, daily, day, TestTask } from "#tests/support/todos.ts";
import { dayLogsOf, hasAnything, type Sources } from "./day-log.ts";
import { doseRecords, eventsOf, tally } from "./tallies.ts";

const NOTHING: Sources = { tasks: [], ticks: [], occurrences: [], meals: [], workouts: [] };
const MARCH = { from: day("2026-03-01"), to: day("2026-03-31") };
const LATE_RISER = { dayStartsAt: "04:00" };
const PILLS = daily("2026-03-01", { times: ["08:00", "23:00"], essential: true });

const logsOf = (task: TestTask, now: Now) =>
  dayLogsOf({ ...NOTHING, tasks: [task.values], ticks: task.tickRecords }, MARCH, now);
const doneDays = (task: TestTask) =>
  logsOf(task, at("2026-03-20T12:00"))
    .flatMap(({ gotDone }) => gotDone)
    .map((done) => done.day);

test("a task is on the day it was ticked, by the member's day, and a skip is on none", () => {
  const task = new TestTask({ repeat: daily("2026-03-02", { unit: "week" }) });
  task.settle(at("2026-03-05T01:30", LATE_RISER));
  task.settle(at("2026-03-09T10:00"), "skipped");
  expect(doneDays(task)).toEqual(["2026-03-04"]);
});

test("a task that stops repeating has its last tick once", () => {
  const task = new TestTask({ repeat: daily("2026-03-01") });
  const now = at("2026-03-05T10:00");
  task.settle(now);
  task.change(() => stopRepeating(task.asOf(now), now));
  expect(doneDays(task)).toEqual(["2026-03-05"]);
});

test("doses are taken, skipped or missed, and one that can still be taken is none of these", () => {
  const task = new TestTask({ repeat: PILLS });
  task.settle(at("2026-03-01T08:05"));
  task.settle(at("2026-03-02T00:10"));
  task.settle(at("2026-03-02T08:00"), "skipped");
  const logs = logsOf(task, at("2026-03-03T09:00"));
  expect(doseRecords(logs)).toMatchObject([
    {
      total: 4,
      times: [
        { due: "08:00", done: 1, skipped: 1, missed: 0 },
        { due: "23:00", done: 1, skipped: 0, missed: 1 },
      ],
      missedDoses: [{ day: "2026-03-02", due: "23:00" }],
    },
  ]);
  expect(logs.map(hasAnything)).toEqual([true, false]);
  expect(logs.flatMap(({ done }) => done)).toEqual([]);
});

test("a pause misses nothing, and doses stay on record when the repeat is no longer essential", () => {
  const task = new TestTask({ repeat: PILLS });
  task.settle(at("2026-03-01T08:05"));
  task.change((values) => setPaused(values, true, at("2026-03-02T07:00")));
  const later = at("2026-03-10T07:00");
  expect(doseRecords(logsOf(task, later))).toMatchObject([{ done: 1, missed: 1 }]);

  task.change((values) => setRepeat(values, daily("2026-03-01"), later));
  task.change((values) => setPaused(values, false, later));
  task.settle(later);
  expect(doseRecords(logsOf(task, later))).toMatchObject([{ done: 1, missed: 1 }]);
  expect(doneDays(task)).toEqual(["2026-03-01", "2026-03-10"]);
});

test("events follow the member's zone and day, and leave out what is cancelled or yet to begin", () => {
  const single = (title: string, when: ReturnType<typeof timing>, number: number) =>
    create(eventKind, idOf(number), { title, when });
  const series = seriesAfter([
    seriesEdit("2026-03-03 20:00", "FREQ=DAILY"),
    create(eventKind, idOf(2), { parentId: idOf(1), slot: "2026-03-04T20:00:00", cancelled: true }),
    single("Party", timing("2026-03-03 02:00", 240), 3),
    single("Trip", { date: day("2026-03-04"), days: 5 }, 4),
  ]);
  const { occurrences } = shownOf(series, "2026-03-01", "2026-04-01", "UTC");
  const logs = dayLogsOf({ ...NOTHING, occurrences }, MARCH, at("2026-03-05T12:00", LATE_RISER));
  expect(
    logs.map((log) => [log.day, ...log.events.flatMap(({ title, time }) => [title, time])]),
  ).toEqual([
    ["2026-03-02", "Party", "01:00"],
    ["2026-03-03", "Choir", "19:00"],
    ["2026-03-04", "Trip", undefined],
    ["2026-03-05", "Trip", undefined],
  ]);
  expect(eventsOf(logs)).toHaveLength(3);
});

test("a workout that was taken back is gone, and a night snack ends its day", () => {
  const date = day("2026-03-04");
  const planned = { scheduleId: idOf(9), when: { date }, asPlanned: { activity: "Swim" } };
  const workouts = [
    { id: idOf(1), ...planned, completed: true },
    { id: idOf(2), ...planned },
  ];
  const meals = ["01:00", "19:00"].map((time) => ({ id: time, when: { date, time } }));
  expect(
    dayLogsOf({ ...NOTHING, workouts, meals }, MARCH, at("2026-03-05T12:00", LATE_RISER)),
  ).toMatchObject([
    { workouts: [{ activity: "Swim" }], meals: [{ id: "19:00" }, { id: "01:00" }] },
  ]);
});

test("things of one name are counted together, the commonest first", () => {
  const things = [
    { title: "Swim" },
    { title: "Walk", minutes: 20 },
    { title: " walk", minutes: 10 },
  ];
  expect(tally(things)).toEqual([
    { name: "Walk", count: 2, minutes: 30 },
    { name: "Swim", count: 1, minutes: 0 },
  ]);
});
