import { expect, test } from "vitest";
import { idOf } from "#tests/support/records.ts";
import { at, daily, day, TestTask } from "#tests/support/todos.ts";
import { listStatus } from "./list.ts";
import type { TaskValues } from "./task.ts";
import { type Todo, tallyOf } from "./todo.ts";
import { forHome, inSight, leftOver, nearestReward, splitByDay } from "./views.ts";

const NOW = at("2026-03-05T13:05");
const on = (date: string) => ({ date: day(date) });
const todosOf = (...tasks: TaskValues[]) =>
  tasks.map((values, index) => new TestTask(values, index).asOf(NOW));
const titles = (todos: Todo[]) => todos.map(({ task }) => task.title);

test.each<[TaskValues, "today" | "later" | "neither"]>([
  [{}, "neither"],
  [{ when: on("2026-03-05") }, "today"],
  [{ when: on("2026-01-01") }, "today"],
  [{ when: on("2026-03-06") }, "later"],
  [{ deadline: day("2026-03-07") }, "today"],
  [{ deadline: day("2026-03-08") }, "later"],
  [{ deadline: day("2026-03-07"), when: on("2026-03-06") }, "later"],
  [{ deadline: day("2026-03-05"), when: on("2026-03-09") }, "today"],
  [{ when: on("2026-03-01"), done: on("2026-03-05") }, "today"],
  [{ when: on("2026-03-05"), done: on("2026-03-04") }, "neither"],
  [{ repeat: daily("2026-03-01"), paused: true }, "later"],
])("on 5 March, %j is for %s", (values, expected) => {
  const { today, later } = splitByDay(todosOf(values), NOW.date);
  expect([today.length, later.length]).toEqual([+(expected === "today"), +(expected === "later")]);
});

test("Home shows no pile, and never leaves out what is essential or planned for today", () => {
  const old = Array.from({ length: 30 }, () => ({ title: "Old", when: on("2026-02-01") }));
  const todos = todosOf(
    ...old,
    { title: "Call", when: on("2026-03-05") },
    { title: "Pill", repeat: daily("2026-03-01", { essential: true }) },
  );
  expect(titles(forHome(todos, NOW.date))).toEqual([...Array(5).fill("Old"), "Call", "Pill"]);
});

test("Home puts a deadline first, and brings up another task for each one ticked", () => {
  const old = { title: "Old", when: on("2026-02-01") };
  const todos = todosOf(
    ...Array(2).fill({ ...old, title: "Ticked", done: on("2026-03-05") }),
    ...Array(30).fill(old),
    { ...old, title: "High", priority: "high" },
    { title: "Due", when: on("2026-03-04"), deadline: day("2026-03-05") },
  );
  expect(titles(forHome(todos, NOW.date)).join()).toBe("Ticked,Ticked,Old,Old,Old,Old,High,Due");
  expect(tallyOf(inSight(todos, NOW.date))).toEqual({ done: 2, total: 8 });
  expect(leftOver(todos, NOW.date)).toHaveLength(31);
});

test("what is skipped or missed is neither done nor left", () => {
  const skipped = new TestTask({ repeat: daily("2026-03-01") });
  skipped.settle(NOW, "skipped");
  const doses = { repeat: daily("2026-03-01", { essential: true, times: ["06:00", "18:00"] }) };
  const todos = [skipped.asOf(NOW), ...todosOf(doses, { done: on("2026-03-01") })];
  expect(tallyOf(todos)).toEqual({ done: 1, total: 2 });
});

test("the reward in sight is the one fewest ticks away", () => {
  const [far, near] = [idOf(100), idOf(101)];
  const todos = todosOf({ parentId: far }, { parentId: far }, { parentId: near });
  const lists = [
    { id: far, reward: "A trip" },
    { id: near, reward: "Cake" },
  ];
  expect(nearestReward(todos, lists, todos)?.reward).toBe("Cake");
  expect(nearestReward(todos.slice(0, 1), lists, todos)).toEqual({
    reward: "A trip",
    tally: { done: 0, total: 2 },
  });
});

test.each([
  [{}, 0, 0, "active"],
  [{ startDate: day("2026-03-05"), endDate: day("2026-03-05") }, 1, 2, "active"],
  [{ startDate: day("2026-03-06") }, 0, 2, "upcoming"],
  [{ endDate: day("2026-03-04") }, 1, 2, "overdue"],
  [{ endDate: day("2026-03-04") }, 2, 2, "completed"],
])("on 5 March, a list %j with %i of %i done is %s", (list, done, total, status) => {
  expect(listStatus(list, { done, total }, NOW.date)).toBe(status);
});
