import { expect, test } from "vitest";
import { create, put, trash } from "#core/records/edits.ts";
import { listKind } from "#core/todos/list.ts";
import { type Task, taskKind } from "#core/todos/task.ts";
import { TestDevice } from "#tests/support/device.ts";
import { MORNING, Notebook, planned, task, utc } from "#tests/support/notebook.ts";
import { idOf, recordOf, stamped } from "#tests/support/records.ts";
import { daily, day } from "#tests/support/todos.ts";
import { mendOpenTasks, readPutAway, readTasksAtHand, readTasksDated } from "./read-tasks.ts";
import { saveRecords } from "./stored-records.ts";

const TODAY = day("2026-03-05");
const done = planned("01-10 09:00");
const titlesOf = (tasks: Task[]) => tasks.map(({ title }) => title);

async function deviceWithOldTasks(): Promise<TestDevice> {
  const device = new TestDevice("phone", Date.now, () => expect.unreachable());
  const list = create(listKind, idOf(20), { title: "House" });
  const deleted = task("Deleted", undefined, { done }, 9);
  const edits = [
    list,
    task("Open", "01-02", {}, 1),
    task("Ticked lately", undefined, { done: planned("02-19") }, 2),
    task("In a list", undefined, { done, parentId: list.id }, 3),
    task("In a project", undefined, { done, projectId: idOf(21) }, 4),
    task("Repeats now", undefined, { done, repeat: daily("2026-03-01") }, 5),
    task("Planned", "01-09", { done }, 6),
    task("Due", undefined, { done: planned("02-18"), deadline: day("2026-01-08") }, 7),
    task("Oldest", undefined, { done: planned("01-01") }, 8),
    deleted,
    trash(deleted),
  ];
  for (const edit of edits) await device.write(edit);
  return device;
}

test("old ticked tasks are put away, unless they count somewhere, and unticking brings one back", async () => {
  const device = await deviceWithOldTasks();
  const atHand = ["Open", "Ticked lately", "In a list", "In a project", "Repeats now"];
  expect(titlesOf(await readTasksAtHand(device.db, TODAY))).toEqual(atHand);
  const { total, tasks } = await readPutAway(device.db, TODAY, 2);
  expect([total, titlesOf(tasks)]).toEqual([3, ["Due", "Planned"]]);

  await device.write(put(taskKind, idOf(8), { done: null }));
  expect(titlesOf(await readTasksAtHand(device.db, TODAY))).toEqual([...atHand, "Oldest"]);
  expect((await readPutAway(device.db, TODAY, 50)).total).toBe(2);
});

test("a task that an older version stored without listing it is found again", async () => {
  const { db } = await deviceWithOldTasks();
  await db.records.bulkPut(
    new Notebook().write(utc(MORNING), [task("Unlisted", undefined, {}, 10)]),
  );
  expect(titlesOf(await readTasksAtHand(db, TODAY))).not.toContain("Unlisted");
  await mendOpenTasks(db);
  expect(titlesOf(await readTasksAtHand(db, TODAY))).toContain("Unlisted");
});

test("a task from a file, whose tick cannot be read, is open", async () => {
  const { db } = await deviceWithOldTasks();
  const unreadable = [true, { date: "2026-01-10", time: "noon" }].map((value, index) =>
    recordOf({
      id: idOf(10 + index),
      kind: taskKind.name,
      fields: stamped({ title: "Odd", done: value }, utc(MORNING)),
    }),
  );
  await db.transaction("rw", db.tables, async () => saveRecords(db, unreadable));
  expect(titlesOf(await readTasksAtHand(db, TODAY)).slice(-2)).toEqual(["Odd", "Odd"]);
});

test("the calendar finds a task that is put away by its planned day or its deadline", async () => {
  const { db } = await deviceWithOldTasks();
  const days = { from: day("2026-01-05"), to: day("2026-01-11") };
  expect(titlesOf(await readTasksDated(db, days))).toEqual(["Planned", "Due"]);
});
