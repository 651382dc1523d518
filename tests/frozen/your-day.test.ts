import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { setTimer, started } from "#core/focus/timer-edits.ts";
import { ONCE } from "#core/todos/todo.ts";
import { changeDay, dayPlanKind } from "#core/your-day/day-plan.ts";
import { giveDinnerBack } from "#core/your-day/easy-dinner.ts";
import { undoFreshStart } from "#core/your-day/fresh-start.ts";
import { endLowEnergy } from "#core/your-day/low-energy.ts";
import { TestDevice } from "#tests/support/device.ts";
import { utc } from "#tests/support/notebook.ts";
import { idOf } from "#tests/support/records.ts";
import { readMealsAround } from "#web/features/your-day/read-meals-around.ts";
import { readItems } from "#web/store/read.ts";
import { putOnDisk } from "./device-disk.ts";
import { NOON, todosOn, yourDayOn } from "./your-day-shown.ts";

const now = utc("03-05 12:00");

test("device-database-v7 opens whole, has today's ids, and its undos still work", async () => {
  const laptop = new TestDevice(
    "laptop",
    () => now,
    () => expect.unreachable(),
  );
  await putOnDisk(laptop, "device-database-v7");
  const file = new URL("device-database-v7/expected.json", import.meta.url);
  expect(await yourDayOn(laptop)).toEqual(JSON.parse(readFileSync(file, "utf8")));

  const timer = setTimer(idOf(1), started(ONCE, 10, now), NOON.date, []);
  expect(await laptop.write(changeDay(NOON.date, {}), ...timer)).toEqual([]);

  const [day = {}] = await readItems(laptop.db, dayPlanKind);
  const todos = await todosOn(laptop);
  await laptop.write(
    ...endLowEnergy(todos, NOON.date),
    ...giveDinnerBack(day, await readMealsAround(laptop.db, NOON.date), NOON.date),
    ...undoFreshStart(todos, NOON.date),
  );
  const { tasks, meals } = await yourDayOn(laptop);
  expect(tasks.map((task) => task.day?.slice(5))).toEqual(["03-05", "03-05", "03-05", "02-20"]);
  expect(meals).toEqual([["Roast", "2026-03-05"]]);
});
