import { expect, test } from "vitest";
import { mealKind } from "#core/food-diary/meal.ts";
import { dayLogsOf, PARTS } from "#core/looking-back/day-log.ts";
import { create, trash } from "#core/records/edits.ts";
import { listKind } from "#core/todos/list.ts";
import { tickEdit } from "#core/todos/tick.ts";
import { TestDevice } from "#tests/support/device.ts";
import { MORNING, Notebook, planned, task, utc } from "#tests/support/notebook.ts";
import { idOf } from "#tests/support/records.ts";
import { at, daily, day } from "#tests/support/todos.ts";
import { readDated, readUndated } from "./read-days.ts";

test("a day finds ticks that were long due, and reads neither the trash nor other days", async () => {
  const { db } = new TestDevice("phone", Date.now, () => expect.unreachable());
  const done = planned("03-05 09:00");
  const tick = (number: number, due: string) =>
    tickEdit(
      idOf(number),
      { slot: due, state: "open", date: day(due) },
      { outcome: "done", at: done },
    );
  const list = create(listKind, idOf(10), { title: "Deleted" });
  const deleted = create(mealKind, idOf(11), { food: "Deleted", when: done });
  const edits = [
    task("Yearly", undefined, { repeat: daily("2025-11-01", { unit: "year" }) }, 1),
    tick(1, "2025-11-01"),
    task("Weekly", undefined, { repeat: daily("2026-02-27", { unit: "week" }) }, 2),
    tick(2, "2026-02-27"),
    task("Monthly", undefined, { repeat: daily("2026-03-01", { unit: "month" }) }, 3),
    tick(3, "2026-03-01"),
    task("Single", undefined, { done }, 5),
    task("In a deleted list", undefined, { done, parentId: list.id }, 4),
    ...[list, deleted].flatMap((edit) => [edit, trash(edit)]),
    create(mealKind, idOf(12), { food: "Soup", when: done }),
    create(mealKind, idOf(13), { food: "Earlier", when: planned("03-04") }),
  ];
  await db.records.bulkPut(new Notebook().write(utc(MORNING), edits));

  const range = { from: done.date, to: done.date };
  const [undated, dated] = [await readUndated(db), await readDated(db, range, PARTS)];
  const ticks = [...undated.ticks, ...dated.ticks];
  const [log] = dayLogsOf(
    { ...undated, ...dated, ticks, tasks: [...undated.tasks, ...dated.tasks], occurrences: [] },
    range,
    at("2026-03-05T12:00"),
  );
  expect(log?.done.map(({ title }) => title)).toEqual(["Yearly", "Weekly", "Monthly", "Single"]);
  expect(dated.meals).toMatchObject([{ food: "Soup" }]);
  expect(await readDated(db, range, [])).toEqual({ tasks: [], ticks: [], meals: [], workouts: [] });
});
