import { describe, expect, test } from "vitest";
import { eventKind } from "#core/calendar/event.ts";
import { scheduleKind } from "#core/exercise/schedule.ts";
import { plannedMealKind } from "#core/meal-plan/planned-meal.ts";
import { create, put } from "#core/records/edits.ts";
import { taskKind } from "#core/todos/task.ts";
import { timing } from "#tests/support/events.ts";
import { choose, planned, setUp } from "#tests/support/notebook.ts";
import { Planner } from "#tests/support/planner.ts";
import { idOf } from "#tests/support/records.ts";
import { at, daily, day } from "#tests/support/todos.ts";
import { openToday, tasks, todosIn } from "#tests/support/your-day.ts";
import { endLowEnergy, startLowEnergy } from "./low-energy.ts";

const now = at("2026-03-05T07:00");
const todosOf = (me: Planner) => todosIn(me.records, now);
const start = (me: Planner) => me.write(...startLowEnergy(todosOf(me), now));
const undo = (me: Planner) => me.write(...endLowEnergy(todosOf(me), now.date));
const dinner = (clock: string, reminderTimes?: number[]) =>
  create(plannedMealKind, idOf(21), { mealName: "Soup", when: planned(clock), reminderTimes });

const fullDay = () =>
  new Planner(
    ...tasks(
      ["Vacuum", "03-05", { estimateMinutes: 30 }],
      ["Old", "03-01 10:00"],
      ["Plants", undefined, { repeat: daily("2026-03-01", { times: ["18:00"] }) }],
      ["Books", undefined, { deadline: day("2026-03-07") }],
      ["Reply", "03-05", { estimateMinutes: 5 }],
      ["Pills", undefined, { repeat: daily("2026-03-01", { times: ["08:00"], essential: true }) }],
      ["Tax", undefined, { deadline: now.date }],
      ["Bank", "03-05 14:30"],
    ),
  );

test("today keeps what is fixed or essential and the smallest task, and the rest is tomorrow's", () => {
  const me = start(fullDay());
  expect(openToday(todosOf(me), now)).toEqual(["Reply", "Pills", "Tax", "Bank"]);
  const moved = todosOf(me).slice(0, 4);
  expect(moved.map(({ current }) => current?.date)).toEqual(Array(4).fill("2026-03-06"));
  expect(moved[3]?.task.deadline).toBe("2026-03-07");
});

test("the undo leaves every task exactly as it was", () => {
  expect(todosOf(undo(start(fullDay())))).toEqual(todosOf(fullDay()));
});

test("the undo keeps what has been changed since", () => {
  const me = start(fullDay()).write(
    put(taskKind, idOf(1), { when: planned("03-09") }),
    put(taskKind, idOf(2), { title: "Older", reminderTimes: [5] }),
  );
  expect(undo(me).records.items(taskKind).slice(0, 2)).toMatchObject([
    { when: planned("03-09") },
    { title: "Older", when: planned("03-01 10:00"), reminderTimes: [5] },
  ]);
});

describe("reminders", () => {
  test("only events, appointments, deadlines and doses ring, and tomorrow all do again", () => {
    const rule = { frequency: "daily", start: now.date };
    const me = fullDay().write(
      create(eventKind, idOf(20), { title: "Talk", when: timing("2026-03-05 16:00", 60, "UTC") }),
      dinner("03-05 18:30"),
      create(scheduleKind, idOf(22), { activity: "Swim", time: "13:00", rule }),
      choose({ journalEnabled: true }),
    );
    expect(start(me).until("03-05 23:59")).toEqual([
      "03-05 08:00 Pills",
      "03-05 09:00 Tax",
      "03-05 14:00 Bank",
      "03-05 15:30 Talk",
    ]);
    expect(me.until("03-06 23:59").map((ring) => ring.slice(12))).toEqual([
      "Pills",
      "Books",
      "Old",
      "Swim",
      "Plants",
      "journal",
    ]);
  });

  test("the quiet ends with the member's own day, and what it held does not ring then", () => {
    const me = new Planner(setUp({ dayStartsAt: "04:00" }), dinner("03-06 05:00", [180, 30]));
    expect(start(me).until("03-07 00:00")).toEqual(["03-06 04:30 Soup"]);
  });

  test("after the undo what was missed shows in the bell, and rings only at its own time", () => {
    const me = start(new Planner(dinner("03-05 18:30")));
    expect([me.until("03-05 18:10"), me.bell]).toEqual([[], []]);
    expect([undo(me).bell, me.until("03-06 00:00")]).toEqual([["Soup"], ["03-05 18:30 Soup"]]);
  });
});
