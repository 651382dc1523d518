import { Dexie } from "dexie";
import { expect, test, vi } from "vitest";
import { put } from "#core/records/edits.ts";
import { RecordSet } from "#core/reminders/record-set.ts";
import { addDays } from "#core/time/day.ts";
import { DAY_MS } from "#core/time/durations.ts";
import { nowAt } from "#core/time/now.ts";
import { taskKind } from "#core/todos/task.ts";
import type { Absence } from "#core/your-day/absence.ts";
import { changeDay, dayPlanKind } from "#core/your-day/day-plan.ts";
import { startAfresh, undoFreshStart } from "#core/your-day/fresh-start.ts";
import { endLowEnergy, startLowEnergy } from "#core/your-day/low-energy.ts";
import type { TestDevice } from "#tests/support/device.ts";
import { dropOn, exportOf, offlineDevice } from "#tests/support/exporting.ts";
import { task } from "#tests/support/notebook.ts";
import { idOf } from "#tests/support/records.ts";
import { openToday, todosIn } from "#tests/support/your-day.ts";
import { followAbsence, readAbsence } from "#web/features/your-day/follow-absence.ts";
import { ONLY_ROW } from "#web/store/database.ts";
import { Observable } from "#web/store/observable.ts";
import { readItems } from "#web/store/read.ts";
import type { SyncState } from "#web/store/sync/sync-state.ts";
import { countUnsent } from "#web/store/unsent.ts";
import { laptop, newDevice, onBoth, phone, server, syncAll } from "./two-devices.ts";

const RULE = { zone: "UTC", dayStartsAt: "00:00" };
const now = () => nowAt(server.clock.now(), RULE);
const todosOn = async (device: TestDevice) =>
  todosIn(new RecordSet([...(await device.records()).values()]), now());
const todayOnBoth = () =>
  Promise.all([laptop, phone].map(async (device) => openToday(await todosOn(device), now())));
const absenceOn = ({ db }: TestDevice) => readAbsence(db, RULE, server.clock.now());

const plan = (title: string, estimateMinutes: number, number: number) =>
  task(title, undefined, { when: { date: now().date }, estimateMinutes }, number);

async function shareTasks(): Promise<void> {
  await laptop.write(plan("Vacuum", 30, 1), plan("Reply", 5, 2));
  await syncAll();
}

test("a mere visit is sent, and is no unsent change and no item of an export", async () => {
  const { date } = now();
  await laptop.write(changeDay(date, {}));
  expect(await countUnsent(laptop.db)).toBe(0);
  await syncAll();
  expect(await readItems(phone.db, dayPlanKind)).toHaveLength(1);
  const { zip } = await exportOf(phone);
  expect((await dropOn(offlineDevice("c"), zip)).plan).toMatchObject({ items: [], skipped: [] });

  await laptop.write(changeDay(date, { lowEnergy: true }));
  expect(await countUnsent(laptop.db)).toBe(1);
});

test("two offline devices make one low-energy day, and either undoes the moves of both", async () => {
  await shareTasks();
  await laptop.write(plan("Paint", 90, 3), put(taskKind, idOf(1), { estimateMinutes: 2 }));
  for (const device of [laptop, phone]) {
    server.clock.advance(1000);
    await device.write(...startLowEnergy(await todosOn(device), now()));
  }
  await syncAll();
  expect(await todayOnBoth()).toEqual(onBoth(["Reply"]));
  expect(await readItems(laptop.db, dayPlanKind)).toMatchObject([{ lowEnergy: true }]);

  await phone.write(...endLowEnergy(await todosOn(phone), now().date));
  await syncAll();
  expect(await todayOnBoth()).toEqual(onBoth(["Vacuum", "Reply", "Paint"]));
});

test("two offline devices make one fresh start, which either can undo", async () => {
  await shareTasks();
  server.clock.advance(10 * DAY_MS);
  await laptop.write(...startAfresh(await todosOn(laptop), now().date, "clear"));
  server.clock.advance(1000);
  await phone.write(...startAfresh(await todosOn(phone), now().date, "replan"));
  await syncAll();
  const days = (await todosOn(laptop)).map(({ current }) => current?.date);
  expect(days).toEqual(onBoth(addDays(now().date, 1)));

  await laptop.write(...undoFreshStart(await todosOn(laptop), now().date));
  await syncAll();
  expect(await todayOnBoth()).toEqual(onBoth(["Vacuum", "Reply"]));
});

test("a visit on another device is no absence, and a device in mid-sync cannot tell", async () => {
  await shareTasks();
  server.clock.advance(9 * DAY_MS);
  await phone.write(changeDay(now().date, {}));
  server.clock.advance(DAY_MS);
  expect(await absenceOn(laptop)).not.toBeNull();
  await syncAll();
  expect(await absenceOn(laptop)).toBeNull();

  server.clock.advance(9 * DAY_MS);
  const tablet = newDevice("tablet");
  await tablet.sync();
  expect(await absenceOn(tablet)).toMatchObject({ isCertain: false });
  await tablet.db.cursor.update(ONLY_ROW, { position: 1 });
  expect(await absenceOn(tablet)).toBeNull();
});

test("offline, only the member's one device welcomes them, and another does once it has synced", async () => {
  await shareTasks();
  server.clock.advance(10 * DAY_MS);
  // Live queries do nothing where Dexie finds no IndexedDB.
  vi.spyOn(Dexie.dependencies, "indexedDB", "get").mockReturnValue(laptop.disk);
  const state = new Observable<SyncState>({ problem: "offline" });
  const sync = { state, ask() {}, async flush() {} };
  const reports = new Map<string, Absence | null>();
  const stops = [laptop, phone].map(({ name, db, now }) =>
    followAbsence({ db, now }, sync, RULE, (absence) => reports.set(name, absence)),
  );
  const welcomed = () => ["laptop", "phone"].map((name) => reports.get(name) && true);
  await expect.poll(welcomed).toEqual([true, null]);
  state.set({});
  await expect.poll(welcomed).toEqual([true, true]);
  for (const stop of stops) stop();
});
