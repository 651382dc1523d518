import { expect, test } from "vitest";
import { restoreOrphan } from "#core/orphans.ts";
import { projectKind } from "#core/projects/project.ts";
import type { Edit } from "#core/records/edit.ts";
import { create, put, trash } from "#core/records/edits.ts";
import { addDays } from "#core/time/day.ts";
import { DAY_MS } from "#core/time/durations.ts";
import { nowAt } from "#core/time/now.ts";
import { listKind } from "#core/todos/list.ts";
import type { Repeat } from "#core/todos/repeat.ts";
import { stepKind, taskKind } from "#core/todos/task.ts";
import { settle } from "#core/todos/task-edits.ts";
import { tickEdit } from "#core/todos/tick.ts";
import { type Todo, toTodo } from "#core/todos/todo.ts";
import type { TestDevice } from "#tests/support/device.ts";
import { idOf } from "#tests/support/records.ts";
import { NetworkError } from "#web/store/api.ts";
import { readPlans, readTicks } from "#web/store/read-plans.ts";
import { readTrash } from "#web/store/trash.ts";
import { laptop, member, onBoth, phone, server, syncAll } from "./two-devices.ts";

const TASK = { id: idOf(9000), kind: taskKind.name };
const LIST = { id: idOf(9001), kind: listKind.name };
const now = () => nowAt(server.clock.now(), { zone: "UTC", dayStartsAt: "00:00" });
const day = (days: number) => addDays(now().date, days);

async function todosOn(device: TestDevice): Promise<Todo[]> {
  const { tasks } = await readPlans(device.db, now().date);
  return tasks.map(({ task, ticks }) => toTodo(task, ticks, now()));
}

async function tick(device: TestDevice, outcome: "done" | "skipped" = "done"): Promise<Edit[]> {
  server.clock.advance(1000);
  const [todo] = await todosOn(device);
  if (!todo?.current) throw new Error("There is nothing to tick");
  return device.write(settle(todo, todo.current, outcome, now()));
}

async function shareTask(repeat?: Partial<Repeat>): Promise<void> {
  const rule = repeat && { unit: "day", every: 1, start: day(-40), ...repeat };
  await laptop.write(create(taskKind, TASK.id, { title: "Bins", repeat: rule }));
  await syncAll();
}

async function settled() {
  await syncAll();
  return [await todosOn(laptop), await todosOn(phone)];
}

test.each([undefined, {}])("a rename and a tick both hold, with the repeat %j", async (repeat) => {
  await shareTask(repeat);
  await tick(phone);
  await laptop.write(put(taskKind, TASK.id, { title: "Recycling" }));
  expect(await settled()).toMatchObject(
    onBoth([{ task: { title: "Recycling" }, current: { state: "done" } }]),
  );
});

test.each([{}, { afterFinish: true }, { essential: true, times: ["08:00"] }])(
  "two devices tick one occurrence of %j, and it counts once",
  async (repeat) => {
    await shareTask(repeat);
    await tick(laptop);
    await tick(phone);
    expect(await settled()).toMatchObject(onBoth([{ current: { state: "done" }, next: day(1) }]));
    expect(await readTicks(phone.db, TASK.id)).toHaveLength(1);
  },
);

test("a repeat that two devices finish on different days comes back once", async () => {
  await shareTask({ afterFinish: true, every: 3 });
  await tick(laptop);
  server.clock.advance(DAY_MS);
  await tick(phone);
  server.clock.advance(DAY_MS);
  expect(await settled()).toMatchObject(onBoth([{ current: { state: "open", date: day(2) } }]));
  expect(await readTicks(laptop.db, TASK.id)).toHaveLength(1);
});

test("undoing a tick on one device does not hide a later one from another", async () => {
  await shareTask({ essential: true });
  await laptop.write(...(await tick(laptop)));
  expect(await todosOn(laptop)).toMatchObject([{ current: { state: "open" } }]);
  await tick(phone);
  expect(await settled()).toMatchObject(onBoth([{ current: { state: "done" } }]));
  expect(await readTrash(laptop.db)).toEqual([]);
});

test("a device takes back only the ticks that it has seen", async () => {
  await shareTask({ essential: true });
  await tick(laptop);
  await laptop.sync();
  await tick(phone);
  const [todo] = await todosOn(phone);
  if (!todo?.current) throw new Error("There is nothing to untick");
  await phone.write(settle(todo, todo.current, undefined, now()));
  expect(await settled()).toMatchObject(onBoth([{ current: { state: "done" } }]));

  await phone.write(settle(todo, todo.current, undefined, now()));
  expect(await settled()).toMatchObject(onBoth([{ current: { state: "open" } }]));
});

test("a tick outranks a later skip from a device that had not seen it", async () => {
  await shareTask({ essential: true });
  await tick(laptop);
  server.clock.advance(60_000);
  await tick(phone, "skipped");
  expect(await settled()).toMatchObject(onBoth([{ current: { state: "done" } }]));
});

test("a yearly task that was ticked months ago is not asked for again", async () => {
  await shareTask({ unit: "year" });
  await tick(laptop);
  const [ticked] = await todosOn(laptop);
  server.clock.advance(DAY_MS);
  expect(await todosOn(laptop)).toMatchObject([{ current: { state: "open", date: ticked?.next } }]);
});

function doses(count: number): Edit[] {
  return Array.from({ length: count }, (_, index) => {
    const date = day(index + 1 - count);
    return tickEdit(
      TASK.id,
      { slot: date, state: "open", date },
      { outcome: "done", at: { date } },
    );
  });
}

test("a new device shows today's dose as taken, and open plans, before the history", async () => {
  await laptop.write(...doses(600));
  await laptop.sync();
  await laptop.write(
    create(taskKind, TASK.id, {
      repeat: { unit: "day", every: 1, start: day(-600), essential: true },
    }),
    create(projectKind, idOf(1), { title: "Sweater" }),
    create(listKind, LIST.id, { title: "Old" }),
    create(taskKind, idOf(2), { title: "Hidden with its list", parentId: LIST.id }),
    create(taskKind, idOf(3), { title: "Long done", done: { date: day(-100) } }),
    trash(LIST),
  );
  await laptop.sync();

  const cutAfterOnePage = phone.sync(async (request) => {
    if (request.cursor) throw new NetworkError("The line went down");
    return member.sync(request);
  });
  await expect(cutAfterOnePage).rejects.toThrow(NetworkError);
  expect(await todosOn(phone)).toMatchObject([{ id: TASK.id, current: { state: "done" } }]);
  expect((await readPlans(phone.db, day(0))).projects).toMatchObject([{ title: "Sweater" }]);
});

test("erasing a list erases all under it, also what does not fit in one request", async () => {
  const [task, list] = ["e", "f"].map((digit) => `${digit.repeat(8)}-0000-7000-8000-000000000000`);
  if (!task || !list) throw new Error("There are two ids");
  const steps = Array.from({ length: 520 }, (_, index) =>
    create(stepKind, idOf(index), { parentId: task }),
  );
  await laptop.write(
    create(listKind, list, { title: "Big" }),
    create(taskKind, task, { parentId: list }),
    ...steps,
  );
  await laptop.write(trash({ ...LIST, id: list }));
  await laptop.sync();

  await laptop.erase({ ...LIST, id: list });
  await syncAll();
  const left = [...(await phone.records()).values()].filter(({ erased }) => !erased);
  expect(left.length).toBe(0);
});

test("a step that outlived its task is restored under a new one", async () => {
  await shareTask();
  await phone.write(create(stepKind, idOf(1), { parentId: TASK.id, title: "Find the bags" }));
  await laptop.write(trash(TASK));
  await laptop.erase(TASK);
  await syncAll();

  const [orphan] = await readTrash(phone.db);
  if (!orphan) throw new Error("The step is not in the trash");
  await phone.write(...restoreOrphan(orphan.record, idOf(2), now()));
  expect(await readPlans(phone.db, day(0))).toMatchObject({
    tasks: [{ task: { id: idOf(2), title: "Find the bags" } }],
    steps: [{ parentId: idOf(2) }],
  });
});
