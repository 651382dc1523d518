import { expect, test } from "vitest";
import { complete, completionId, takeBack } from "#core/exercise/completion.ts";
import { diaryOf } from "#core/exercise/diary.ts";
import { scheduleKind } from "#core/exercise/schedule.ts";
import { workoutKind } from "#core/exercise/workout.ts";
import type { Edit } from "#core/records/edit.ts";
import { create, put, restore, trash } from "#core/records/edits.ts";
import type { TestDevice } from "#tests/support/device.ts";
import { idOf, typed } from "#tests/support/records.ts";
import { day } from "#tests/support/todos.ts";
import { readRoutines, readWorkouts } from "#web/store/read-exercise.ts";
import { readTrash } from "#web/store/trash.ts";
import { laptop, onBoth, passMonth, phone, server, syncAll } from "./two-devices.ts";

const DAY = day("2026-03-05");
const SWIM = { id: idOf(1), activity: "Swim", minutes: 30 };
const SCHEDULE = { id: SWIM.id, kind: scheduleKind.name };
const WORKOUT = { id: completionId(SWIM.id, DAY), kind: workoutKind.name };

/** A second after whatever came before. */
function write(device: TestDevice, ...edits: Edit[]): Promise<Edit[]> {
  server.clock.advance(1000);
  return device.write(...edits);
}

const tick = (device: TestDevice) => write(device, complete(SWIM, { date: DAY }));

async function untick(device: TestDevice): Promise<Edit[]> {
  const [routine] = await readRoutines(device.db);
  const workout = routine?.completions.get(DAY);
  if (!workout) throw new Error("The day is not ticked");
  return write(device, takeBack(workout));
}

function note(device: TestDevice, text: string): Promise<Edit[]> {
  const texts = { notes: typed.bind(null, text) };
  return write(device, put(workoutKind, WORKOUT.id, {}, { texts }));
}

async function shareSchedule(): Promise<void> {
  await write(laptop, create(scheduleKind, SWIM.id, { activity: "Swim", minutes: 30 }));
  await syncAll();
}

async function shown({ db }: TestDevice) {
  const [routine] = await readRoutines(db);
  return {
    progress: routine?.completions.size,
    diary: diaryOf(await readWorkouts(db), "00:00"),
    trash: (await readTrash(db)).map(({ record }) => record.texts.notes?.plain ?? ""),
  };
}

async function expectOnBoth(expected: object): Promise<void> {
  await syncAll();
  expect([await shown(laptop), await shown(phone)]).toMatchObject(onBoth(expected));
}

test("two devices tick the same day, and it counts once with the notes of both", async () => {
  await shareSchedule();
  await tick(laptop);
  await note(laptop, "Cold.");
  await tick(phone);
  await note(phone, "Twenty laps.");
  const notes = expect.stringMatching(/^(Cold\.Twenty laps\.|Twenty laps\.Cold\.)$/);
  await expectOnBoth({ progress: 1, diary: [{ activity: "Swim", minutes: 30, notes }] });
});

const WAYS_BACK: [string, (undo: Edit[]) => Promise<unknown>][] = [
  ["Undo", (undo) => write(laptop, ...undo)],
  ["unticking", () => untick(laptop)],
];

test.each(WAYS_BACK)("%s takes the entry back, and leaves nothing behind", async (_, goBack) => {
  await shareSchedule();
  const undo = await tick(laptop);
  await syncAll();
  await goBack(undo);
  await expectOnBoth({ progress: 0, diary: [], trash: [] });
  await tick(phone);
  await expectOnBoth({ progress: 1, diary: [{ activity: "Swim" }] });
});

test.each<(typeof WAYS_BACK)[number]>([
  ...WAYS_BACK,
  ["deleting", () => write(laptop, trash(WORKOUT))],
  ["erasing", () => write(laptop, trash(WORKOUT)).then(() => laptop.erase(WORKOUT))],
])("%s on one device does not hide a later tick from another", async (_, goBack) => {
  await shareSchedule();
  await goBack(await tick(laptop));
  await laptop.sync();
  await tick(phone);
  await expectOnBoth({ progress: 1, diary: [{ activity: "Swim" }], trash: [] });
});

test("an untick outranks an earlier tick that it never saw", async () => {
  await shareSchedule();
  await tick(phone);
  await tick(laptop);
  await untick(laptop);
  await expectOnBoth({ progress: 0, diary: [] });
});

test("notes that are written while another device unticks stay in the diary", async () => {
  await shareSchedule();
  await tick(laptop);
  await syncAll();
  await note(phone, "Saw a seal");
  await untick(laptop);
  await syncAll();
  await passMonth();
  await expectOnBoth({ progress: 0, diary: [{ notes: "Saw a seal" }] });
});

test.each([
  ["ticking again", () => tick(phone)],
  ["restoring", () => write(phone, restore(WORKOUT))],
])("an unticked entry with notes waits in the trash, and %s brings it back", async (_, revive) => {
  await shareSchedule();
  await tick(laptop);
  await note(laptop, "Saw a seal");
  await write(laptop, put(workoutKind, WORKOUT.id, { minutes: 45 }));
  await untick(laptop);
  await expectOnBoth({ progress: 0, diary: [], trash: ["Saw a seal"] });
  await revive();
  await expectOnBoth({ progress: 1, diary: [{ notes: "Saw a seal", minutes: 45 }], trash: [] });
});

const TYPED = { activity: "Sea swim", minutes: 75 };
const type = (device: TestDevice) => write(device, put(workoutKind, WORKOUT.id, TYPED));

test("a later tick from another device leaves a typed name and minutes alone", async () => {
  await shareSchedule();
  await tick(laptop);
  await type(laptop);
  await tick(phone);
  await expectOnBoth({ progress: 1, diary: [TYPED] });
});

test.each(WAYS_BACK)("%s keeps a name and minutes that were typed elsewhere", async (_, goBack) => {
  await shareSchedule();
  const undo = await tick(laptop);
  await syncAll();
  await type(phone);
  await goBack(undo);
  await expectOnBoth({ progress: 0, diary: [TYPED] });
  await tick(laptop);
  await expectOnBoth({ progress: 1, diary: [TYPED] });
});

test("ticking again takes the schedule's new minutes", async () => {
  await shareSchedule();
  await tick(laptop);
  await untick(laptop);
  await write(laptop, complete({ ...SWIM, minutes: 50 }, { date: DAY }));
  await expectOnBoth({ diary: [{ minutes: 50 }], trash: [] });
});

test("the diary outlives a schedule that is deleted and then erased", async () => {
  await shareSchedule();
  await tick(laptop);
  await write(laptop, trash(SCHEDULE));
  await expectOnBoth({ progress: undefined, diary: [{ activity: "Swim" }] });
  await laptop.erase(SCHEDULE);
  await expectOnBoth({ diary: [{ activity: "Swim" }], trash: [] });
});

test("custom dates from two devices both stay", async () => {
  await shareSchedule();
  await write(laptop, put(scheduleKind, SWIM.id, { dates: [DAY] }));
  await write(phone, put(scheduleKind, SWIM.id, { dates: [day("2026-04-01")] }));
  await syncAll();
  expect(await readRoutines(laptop.db)).toMatchObject([
    { schedule: { dates: [DAY, "2026-04-01"] } },
  ]);
});
