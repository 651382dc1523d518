import { describe, expect, test } from "vitest";
import * as z from "zod/mini";
import { entryKind } from "#core/journal/entry.ts";
import { create, put, trash } from "#core/records/edits.ts";
import { SETTINGS_ID, settingsKind } from "#core/settings/settings.ts";
import { addDays, dayAt } from "#core/time/day.ts";
import { writeAsServer } from "#server/sync/write-as-server.ts";
import { Crash } from "#tests/support/device.ts";
import { idOf } from "#tests/support/records.ts";
import { snapshotOf } from "#tests/support/snapshot.ts";
import { pullAll } from "#tests/support/sync.ts";
import { NetworkError } from "#web/store/api.ts";
import { ONLY_ROW } from "#web/store/database.ts";
import { readItems, readItemsBetween } from "#web/store/read.ts";
import {
  ENTRY,
  edit,
  entryOn,
  laptop,
  losingReplies,
  member,
  newDevice,
  onBoth,
  passMonth,
  phone,
  server,
  settled,
  shareEntry,
  syncAll,
} from "./two-devices.ts";

const { db } = server.services;

test.each([0, 1, 2, 3])(
  "a crash at write %i of a page stores neither the page nor its cursor",
  async (writes) => {
    await edit(laptop, { content: "Words" });
    await laptop.sync();
    await phone.db.open();
    phone.writesUntilCrash = writes;
    await expect(phone.sync()).rejects.toThrow(Crash);

    phone.restart();
    expect([await phone.db.records.count(), await phone.db.cursor.count()]).toEqual([0, 0]);
    expect(await settled()).toMatchObject(onBoth({ content: "Words" }));
  },
);

test("a first sync brings today before the history, shows progress, and goes on where it was cut", async () => {
  const today = dayAt(server.clock.now(), { zone: "UTC", dayStartsAt: "00:00" });
  const days = Array.from({ length: 1100 }, (_, index) => addDays(today, index - 1099));
  await laptop.write(
    ...days.map((date, index) => create(entryKind, idOf(index), { when: { date } })),
    put(settingsKind, SETTINGS_ID, { clock: "12" }),
  );
  await laptop.sync();

  const cutAfterOnePage = phone.sync(async (request) => {
    if (request.cursor) throw new NetworkError("The line went down");
    return member.sync(request);
  });
  await expect(cutAfterOnePage).rejects.toThrow(NetworkError);
  expect(await readItemsBetween(phone.db, entryKind, addDays(today, -6), today)).toHaveLength(7);
  expect(await readItems(phone.db, settingsKind)).toMatchObject([{ clock: "12" }]);

  const progress: string[] = [];
  async function noteProgress() {
    const cursor = await phone.db.cursor.get(ONLY_ROW);
    progress.push(`${cursor?.position} of ${cursor?.head}`);
  }
  await phone.sync((request) => noteProgress().then(() => member.sync(request)));
  await noteProgress();
  expect(progress).toEqual(["500 of 1101", "1000 of 1101", "1101 of 1101"]);
  expect(await phone.db.records.count()).toBe(1101);
});

describe("after the server is restored from a backup", () => {
  test("devices give back what it lost, with the stamps that it had", async () => {
    await shareEntry();
    const restoreServer = await snapshotOf(db, member.id);
    await edit(phone, { title: "Earlier", content: "Up the hill and down" });
    await phone.sync();
    await laptop.sync();
    await edit(laptop, { title: "Later" });
    await edit(laptop, { content: "A new entry" }, idOf(2));
    await laptop.sync();
    const before = await pullAll(member);

    await restoreServer();
    await syncAll();
    expect(await pullAll(member)).toEqual(before);
    expect(await phone.records()).toEqual(before);
  });

  test("a device notices even when others have written past its cursor", async () => {
    const restoreServer = await snapshotOf(db, member.id);
    await edit(phone, { content: "Lost by the server" });
    await phone.sync();
    await restoreServer();
    for (const number of [2, 3]) await edit(laptop, { title: "Since" }, idOf(number));

    expect(await settled()).toMatchObject(onBoth({ content: "Lost by the server" }));
    expect(await phone.db.records.count()).toBe(3);
  });

  test.each([
    ["tombstone", () => [laptop, phone]],
    ["stale copy", () => [phone, laptop]],
  ])("what was erased stays erased when the %s is offered first", async (_, order) => {
    const restoreServer = await snapshotOf(db, member.id);
    await shareEntry();
    await laptop.write(trash(ENTRY));
    await laptop.sync();
    await passMonth();
    await laptop.sync();

    await restoreServer();
    await syncAll(order());
    expect([await entryOn(laptop), await entryOn(phone)]).toEqual(onBoth(undefined));
    expect((await pullAll(member)).get(ENTRY.id)?.erased).toBeDefined();
  });

  test("an offer that is cut off, or lost in a second restore, is made again", async () => {
    const restoreServer = await snapshotOf(db, member.id);
    await shareEntry();
    await restoreServer();
    const cutOff = laptop.sync((request) =>
      request.cursor ? member.sync(request) : losingReplies(request),
    );
    await expect(cutOff).rejects.toThrow(NetworkError);
    await restoreServer();
    laptop.restart();

    const fresh = newDevice("fresh");
    await syncAll([laptop, fresh]);
    expect(await entryOn(fresh)).toMatchObject({ content: "Up the hill" });
  });

  test("a device drops the server's own records that were lost, and offers none of them", async () => {
    const event = { name: "server-event", schema: z.object({ title: z.optional(z.string()) }) };
    const add = (id: string) =>
      writeAsServer(db, member.id, [put(event, id, { title: "A" })], server.clock.now());
    await add(idOf(2));
    const restoreServer = await snapshotOf(db, member.id);
    await add(idOf(3));
    await laptop.sync();

    await restoreServer();
    await laptop.sync();
    expect([...(await laptop.records()).keys()]).toEqual([idOf(2)]);
    expect(await laptop.db.outbox.count()).toBe(0);
  });
});
