import { describe, expect, test } from "vitest";
import { eventKind } from "#core/calendar/event.ts";
import { setTimer, started } from "#core/focus/timer-edits.ts";
import { entryKind } from "#core/journal/entry.ts";
import { create, put, trash } from "#core/records/edits.ts";
import { derivedId } from "#core/records/ids.ts";
import { erase } from "#core/records/whole-edits.ts";
import { answerEdit, answerKind } from "#core/reminders/answer.ts";
import { completeEdit } from "#core/reminders/sources.ts";
import { listKind } from "#core/todos/list.ts";
import { taskKind } from "#core/todos/task.ts";
import { ONCE } from "#core/todos/todo.ts";
import { changeDay } from "#core/your-day/day-plan.ts";
import { writeAsServer } from "#server/sync/write-as-server.ts";
import { POSTGRES_URL } from "#tests/support/database.ts";
import { BERLIN, seriesEdit, timing } from "#tests/support/events.ts";
import { choose, pills, planned, setUp, task, utc } from "#tests/support/notebook.ts";
import { feedsTalk, oneOfEach } from "#tests/support/one-of-each.ts";
import { idOf } from "#tests/support/records.ts";
import { worldForFile } from "#tests/support/reminded.ts";
import { serverForTest } from "#tests/support/server.ts";
import { at, day } from "#tests/support/todos.ts";
import { takeTurn } from "./take-turn.ts";

const world = await worldForFile();
const DENTIST = task("Dentist", "03-05 14:00");
const TASK = { id: idOf(1), kind: taskKind.name };

test("with no browser open, a timed task reaches the push service half an hour before", async () => {
  const phone = await world.join(task("Dentist", "03-05 14:00"));
  await world.runUntil("03-07 00:00");
  expect(phone.rung).toEqual(["03-05 13:30 Dentist"]);
  expect(phone.notices).toMatchObject([
    {
      body: "Today, 14:00",
      language: "en",
      link: `/todos?task=${idOf(1)}&reminder=${phone.lastReminder.id}`,
      reminder: { source: "task", account: phone.member.id, turn: { recordId: idOf(1) } },
    },
  ]);
  // It is worth delivering until the day ends.
  expect(phone.mailbox.received).toMatchObject([
    { ttl: 10.5 * 3600, headers: { urgency: "high" }, claims: { sub: "https://dagbok.example" } },
  ]);
});

test("every kind of record is read from the database, with what it depends on", async () => {
  const phone = await world.join(...oneOfEach());
  await world.runUntil("03-05 14:10");
  const { db, now } = world.server.services;
  await writeAsServer(db, phone.member.id, [feedsTalk()], now());
  await world.runUntil("03-06 00:00");
  expect(phone.rung).toEqual([
    "03-05 08:30 Open list",
    "03-05 09:00 Shed",
    "03-05 11:30 Filter",
    "03-05 12:30 Swim",
    "03-05 14:00 Wedding",
    "03-05 14:30 Talk",
    "03-05 18:00 Soup",
    "03-05 20:00 How was your day?",
  ]);
});

test("an entry silences the day's nudge, and deleting it brings the nudge back", async () => {
  const entry = create(entryKind, idOf(1), { when: planned("03-05 07:00"), mood: "okay" });
  const nudge = choose({ journalEnabled: true });
  const [writer, deleter] = [await world.join(nudge), await world.join(nudge, entry)];
  await world.runUntil("03-05 12:00");
  await writer.write(entry);
  await deleter.write(trash(entry));
  await world.runUntil("03-06 00:00");
  expect([writer.rung, deleter.rung]).toEqual([[], ["03-05 20:00 How was your day?"]]);
});

describe("clocks", () => {
  test.each([
    ["skips", "03-27 12:00", "03-31 00:00", ["03-28 01:30", "03-29 01:30", "03-30 00:30"]],
    ["repeats", "10-23 12:00", "10-27 00:00", ["10-24 00:30", "10-25 00:30", "10-26 01:30"]],
  ])("a dose in the hour that daylight saving %s rings once", async (_, from, to, clocks) => {
    await world.jumpTo(from);
    const phone = await world.join(pills(["02:30"]), setUp({ zone: BERLIN }));
    await world.runUntil(to);
    expect(phone.rung).toEqual(clocks.map((clock) => `${clock} Pills`));
  });

  test("on a journey a task follows the member's clock, and an event keeps its instant", async () => {
    const call = create(eventKind, idOf(2), { title: "Call", when: timing("2026-03-05 17:00") });
    const [traveller, settled] = [
      await world.join(DENTIST, call),
      await world.join(DENTIST, setUp({ zone: BERLIN })),
    ];
    await traveller.arriveIn(BERLIN);
    await world.runUntil("03-05 10:00");
    for (const phone of [traveller, settled]) await phone.arriveIn("America/New_York");
    await world.runUntil("03-07 00:00");
    expect(traveller.rung).toEqual(["03-05 15:30 Call", "03-05 18:30 Dentist"]);
    expect(traveller.notices.map(({ body }) => body)).toEqual(["Today, 11:00", "Today, 14:00"]);
    expect(settled.rung).toEqual(["03-05 12:30 Dentist"]);
  });

  test("flying west does not ring again, and flying east rings what was skipped", async () => {
    const [west, east] = [await world.join(DENTIST), await world.join(task("Tea", "03-05 16:00"))];
    await world.runUntil("03-05 13:45");
    await west.arriveIn("America/New_York");
    await east.arriveIn("Europe/Moscow");
    await world.runUntil("03-07 00:00");
    expect([west.rung, east.rung]).toEqual([["03-05 13:30 Dentist"], ["03-05 13:45 Tea"]]);
  });

  test("quiet hours hold a reminder over midnight, and let a dose through", async () => {
    const quiet = choose({ quietHoursEnabled: true });
    const phone = await world.join(task("Bins", "03-05 23:00"), pills(["23:30"], 2), quiet);
    await world.runUntil("03-06 12:00");
    expect(phone.rung).toEqual(["03-05 23:30 Pills", "03-06 08:00 Bins"]);
  });

  test("a moved occurrence of a repeating event rings at its new time only", async () => {
    const phone = await world.join(seriesEdit("2025-01-02 19:00", "FREQ=WEEKLY"));
    await world.runUntil("03-12 12:00");
    const moved = { parentId: idOf(1), slot: "2026-03-12", when: timing("2026-03-13 10:00") };
    await phone.write(create(eventKind, idOf(2), moved));
    await world.runUntil("03-20 00:00");
    expect(phone.rung).toEqual(["03-05 17:30 Choir", "03-13 08:30 Choir", "03-19 17:30 Choir"]);
  });
});

describe("a change in the last second", () => {
  const list = create(listKind, idOf(2), { title: "Health" });

  test.each([
    ["done", [put(taskKind, TASK.id, { done: planned("03-05") })], []],
    ["moved", [put(taskKind, TASK.id, { when: planned("03-05 16:00") })], ["03-05 15:30 Dentist"]],
    ["deleted", [trash(TASK)], []],
    ["erased", [trash(TASK), erase(TASK)], []],
    ["in a deleted list", [trash(list)], []],
    ["renamed", [put(taskKind, TASK.id, { title: "Doctor" })], ["03-05 13:30 Doctor"]],
  ])("counts for a task that is %s", async (_, edits, rung) => {
    const phone = await world.join(list, task("Dentist", "03-05 14:00", { parentId: list.id }));
    await world.runUntil("03-05 13:29:59");
    await phone.write(...edits);
    await world.runUntil("03-06 00:00");
    expect(phone.rung).toEqual(rung);
  });
});

describe("answers", () => {
  test("up to three repeats follow a ring that nobody answers", async () => {
    const phone = await world.join(DENTIST, choose({ repeats: 3 }));
    await world.runUntil("03-06 00:00");
    expect(phone.rung).toEqual(
      ["13:30", "13:40", "13:50", "14:00"].map((time) => `03-05 ${time} Dentist`),
    );
    expect(phone.lastReminder.insists).toBe(true);
  });

  test.each(["Dismiss", "Complete"])("%s on one device ends the repeats on all", async (action) => {
    const phone = await world.join(DENTIST, choose({ repeats: 3 }));
    const laptop = await world.another(phone);
    await world.runUntil("03-05 13:45");
    const rung = laptop.lastReminder;
    await laptop.write(
      action === "Dismiss"
        ? answerEdit(rung, { status: "dismissed" })
        : completeEdit(rung, undefined, at("2026-03-05T13:45")),
    );
    await world.runUntil("03-06 00:00");
    expect(phone.rung).toEqual(["03-05 13:30 Dentist", "03-05 13:40 Dentist"]);
    expect(laptop.rung).toEqual(phone.rung);
  });

  test("a snooze rings when it ends, even days after the task's own", async () => {
    const phone = await world.join(DENTIST);
    for (const [clock, until] of [
      ["03-05 13:31", "03-05 13:41"],
      ["03-05 13:42", "03-09 09:00"],
    ] as const) {
      await world.runUntil(clock);
      await phone.write(answerEdit(phone.lastReminder, { status: "snoozed", until: utc(until) }));
    }
    await world.runUntil("03-11 00:00");
    expect(phone.rung).toEqual(
      ["03-05 13:30", "03-05 13:41", "03-09 09:00"].map((clock) => `${clock} Dentist`),
    );
  });

  test("one member's absurd dates do not hold up another's reminder", async () => {
    const last = { date: day("9999-12-31") };
    const [odd, other] = [
      await world.join(create(taskKind, TASK.id, { title: "Odd", deadline: last.date })),
      await world.join(DENTIST),
    ];
    const id = derivedId("reminder", "task", TASK.id, last.date, "", "deadline");
    const answer = { status: "snoozed", rank: 0, until: utc("03-05 13:30"), ...last };
    await odd.write(create(answerKind, id, { answer, when: planned("03-05") }));
    await world.runUntil("03-05 14:00");
    expect([odd.rung, other.rung]).toEqual([["03-05 13:30 Odd"], ["03-05 13:30 Dentist"]]);
  });
});

describe("processes", () => {
  test("after downtime, what still matters is sent once, and what was sent is not", async () => {
    const over = create(eventKind, idOf(2), { title: "Over", when: timing("2026-03-05 11:00") });
    const phone = await world.join(
      task("Dentist", "03-05 14:00", { reminderTimes: [120, 60, 30] }),
      over,
      task("Sent", "03-05 08:00", {}, 3),
      task("Later", "03-05 18:00", {}, 4),
    );
    await world.runUntil("03-05 08:00");
    await world.restartAt("03-05 13:50");
    await world.runUntil("03-06 00:00");
    // The stand-in takes only the key that the subscription was made with.
    expect(phone.rung).toEqual(["03-05 07:30 Sent", "03-05 13:50 Dentist", "03-05 17:30 Later"]);
  });

  test("downtime that ends in quiet hours keeps them", async () => {
    const phone = await world.join(
      task("Bins", "03-05 21:00"),
      choose({ quietHoursEnabled: true }),
    );
    await world.runUntil("03-05 12:00");
    await world.jumpTo("03-05 23:00");
    await world.runUntil("03-05 23:59");
    expect(phone.rung).toEqual([]);
  });

  test("what a process took and never sent goes from another a minute later", async () => {
    const phone = await world.join(DENTIST);
    await world.runUntil("03-05 13:29");
    await world.server.reminders.stop();
    world.server.clock.set(utc("03-05 13:30"));
    expect(await takeTurn(world.server.services)).toHaveLength(1);
    await world.restartAt("03-05 13:30:10");
    await world.runUntil("03-06 00:00");
    expect(phone.rung).toEqual(["03-05 13:31 Dentist"]);
  });

  test.skipIf(!POSTGRES_URL)("two processes on PostgreSQL send each reminder once", async () => {
    const { database } = world.server.services;
    const environment = { EXTRA_PUSH_HOSTS: world.service.host };
    const second = await serverForTest({ database, environment, clock: world.server.clock });
    const times = ["09:00", "10:00", "11:00", "12:00", "13:00"];
    const tasks = times.map((time, index) =>
      task(time, `03-05 ${time}`, { reminderTimes: [0] }, index),
    );
    const phones = await Promise.all(Array.from({ length: 8 }, () => world.join(...tasks)));
    for (const time of times) {
      world.server.clock.set(utc(`03-05 ${time}`));
      await Promise.all([second, world.server].map(({ reminders }) => reminders.run()));
    }
    for (const { notices } of phones) expect(notices.map(({ title }) => title)).toEqual(times);
  });
});

test("a low-energy day holds back optional pushes for that day, and no dose or timer", async () => {
  const today = day("2026-03-05");
  const phone = await world.join(
    pills(["08:00"]),
    task("Reply", undefined, {}, 2),
    choose({ journalEnabled: true }),
  );
  await world.run();
  await phone.write(
    changeDay(today, { lowEnergy: true }),
    ...setTimer(idOf(2), started(ONCE, 10, utc("03-05 07:00")), today, []),
  );
  await world.runUntil("03-07 00:00");
  expect(phone.rung).toEqual([
    "03-05 07:10 Time is up",
    "03-05 08:00 Pills",
    "03-06 08:00 Pills",
    "03-06 20:00 How was your day?",
  ]);
  expect(phone.notices[0]?.body).toBe("Reply");
});
