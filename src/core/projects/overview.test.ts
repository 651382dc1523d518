import { expect, test } from "vitest";
import type { TaskValues } from "#core/todos/task.ts";
import { idOf } from "#tests/support/records.ts";
import { at, daily, day, TestTask } from "#tests/support/todos.ts";
import { overviewOf, pickStalled } from "./overview.ts";
import type { BlockerValues, ProjectValues } from "./project.ts";

const NOW = at("2026-03-05T13:05");
const ID = idOf(100);
const LONG_AGO = "2026-01-01T10:00:00Z";
const done = (date: string) => ({ done: { date: day(date) } });

function overview(
  project: ProjectValues,
  tasks: TaskValues[] = [],
  blockers: BlockerValues[] = [],
) {
  return overviewOf(
    { id: ID, createdAt: LONG_AGO, ...project },
    tasks.map((task, index) => new TestTask({ projectId: ID, ...task }, index).asOf(NOW)),
    blockers.map((blocker, index) => ({ id: idOf(index), parentId: ID, ...blocker })),
    NOW,
  );
}

test("progress comes from its own single tasks, until it is set by hand", () => {
  const tasks = [
    done("2026-03-01"),
    {},
    {},
    { repeat: daily("2026-03-01") },
    { projectId: idOf(101) },
  ];
  expect(overview({}, tasks)).toMatchObject({ progress: 33, status: "inProgress" });
  expect(overview({ progress: 80 }, tasks).progress).toBe(80);
  expect(overview({ progress: 80, progressFrom: "tasks" }, tasks).progress).toBe(33);
  expect(overview({ progressFrom: "tasks" })).toMatchObject({ progress: 0, status: "notStarted" });
});

test("the next step is the first open task in the project's own order", () => {
  const { nextStep } = overview({}, [
    { title: "Sew", position: "a0", projectPosition: "a3" },
    { title: "Buy wool", position: "a1", ...done("2026-03-05") },
    { title: "Knit", position: "a2" },
  ]);
  expect(nextStep?.task.title).toBe("Knit");
});

test("a project is still after a week, and any move wakes it", () => {
  expect(overview({ updatedAt: "2026-02-26T23:00:00Z" }).stillDays).toBe(7);
  expect([
    overview({ updatedAt: "2026-02-27T00:00:00Z" }).stillDays,
    overview({}, [done("2026-03-01")]).stillDays,
    overview({}, [{ createdAt: "2026-03-01T10:00:00Z" }]).stillDays,
    overview({}, [], [done("2026-03-01")]).stillDays,
    overview({ startDate: day("2026-04-01") }).stillDays,
    overview({ status: "cancelled" }).stillDays,
  ]).toEqual(Array(6).fill(undefined));
});

test("Home offers the most pressing still project, and never one on hold", () => {
  const overviews = [
    overview({ title: "Held", priority: "urgent", status: "onHold" }),
    overview({ title: "Moving", priority: "urgent", updatedAt: "2026-03-05T10:00:00Z" }),
    overview({ title: "Low", priority: "low", deadline: day("2026-03-06") }),
    overview({ title: "Undated" }),
    overview({ title: "Due", deadline: day("2026-06-01") }),
  ];
  expect(pickStalled(overviews)?.project.title).toBe("Due");
  expect(pickStalled(overviews.slice(0, 2))).toBeUndefined();
});
