import { expect, test } from "vitest";
import { TestDevice } from "#tests/support/device.ts";
import { day } from "#tests/support/todos.ts";
import { readPutAway, readTasksAtHand, readTasksDated } from "#web/store/read-tasks.ts";
import { readUnsent } from "#web/store/unsent.ts";
import { putOnDisk } from "./device-disk.ts";

const titled = (...titles: string[]) => titles.map((title) => ({ title }));

test("device-database-v8 opens whole, with a task that is put away", async () => {
  const laptop = new TestDevice("laptop", Date.now, () => expect.unreachable());
  await putOnDisk(laptop, "device-database-v8");
  const { db } = laptop;
  const [today, due] = [day("2026-03-05"), day("2026-01-12")];
  expect(await readTasksAtHand(db, today)).toMatchObject(
    titled("Open", "In a list", "In a project", "Bins"),
  );
  expect(await readPutAway(db, today, 50)).toMatchObject({ total: 1, tasks: titled("Put away") });
  expect(await readTasksDated(db, { from: due, to: due })).toMatchObject(titled("Put away"));
  expect(await readUnsent(db)).toMatchObject({ count: 6 });
});
