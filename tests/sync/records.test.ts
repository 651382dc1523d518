import { describe, expect, test } from "vitest";
import * as z from "zod/mini";
import { entryKind } from "#core/journal/entry.ts";
import { readCopy, writeCopy } from "#core/records/copy-file.ts";
import { create, put, trash } from "#core/records/edits.ts";
import { derivedId } from "#core/records/ids.ts";
import { importRow } from "#core/records/import-row.ts";
import { commonFields } from "#core/records/kind.ts";
import { comparePositions, positionsAfter } from "#core/records/order.ts";
import { mergeCopy } from "#core/records/whole-edits.ts";
import { SETTINGS_ID, settingsKind } from "#core/settings/settings.ts";
import { daySchema } from "#core/time/day.ts";
import { writeAsServer } from "#server/sync/write-as-server.ts";
import { Crash, type TestDevice } from "#tests/support/device.ts";
import { signUpAdmin } from "#tests/support/member.ts";
import { idOf, TRASHED_AT } from "#tests/support/records.ts";
import { readItems } from "#web/store/read.ts";
import { readTrash } from "#web/store/trash.ts";
import {
  ENTRY,
  edit,
  entryOn,
  laptop,
  member,
  newDevice,
  onBoth,
  phone,
  server,
  settled,
  shareEntry,
  syncAll,
} from "./two-devices.ts";

const step = {
  name: "step",
  schema: z.object({ ...commonFields, position: z.optional(z.string()) }),
};
const entriesOn = (device: TestDevice) => readItems(device.db, entryKind);

describe("what two devices each make", () => {
  test("a new kind needs no table and no route: it syncs, goes to the trash and is undone", async () => {
    await laptop.write(create(step, idOf(2), { position: "a0" }));
    const undo = await laptop.write(trash({ id: idOf(2), kind: step.name }));
    await syncAll();
    expect(await readTrash(phone.db)).toMatchObject([{ record: { id: idOf(2) } }]);

    await laptop.write(...undo);
    await syncAll();
    expect(await readItems(phone.db, step)).toEqual([{ id: idOf(2), position: "a0" }]);
  });

  test("a derived id merges into one record", async () => {
    const id = derivedId("check-in", "2026-03-05");
    await edit(laptop, { mood: "calm" }, id);
    await edit(phone, { energy: "low" }, id);
    await syncAll();
    expect(await entriesOn(laptop)).toEqual([{ id, mood: "calm", energy: "low" }]);
  });

  test("items that both add at one place are both kept, in one order", async () => {
    const [position] = positionsAfter([], 1);
    await laptop.write(create(step, idOf(3), { position }));
    await phone.write(create(step, idOf(2), { position }));
    await syncAll();

    for (const { db } of [laptop, phone]) {
      const steps = (await readItems(db, step)).map((item) => ({ position: "", ...item }));
      expect(steps.sort(comparePositions).map(({ id }) => id)).toEqual([2, 3].map(idOf));
    }
  });

  test("values that change together are never mixed", async () => {
    const later = { date: daySchema.parse("2026-03-06"), zone: "Asia/Tokyo" };
    await edit(laptop, {
      when: { date: daySchema.parse("2026-03-05"), time: "23:00", zone: "UTC" },
    });
    await edit(phone, { when: later });
    expect(await settled()).toEqual(onBoth({ id: ENTRY.id, when: later }));
  });

  test("a new device that changes one setting overwrites no other", async () => {
    await laptop.write(put(settingsKind, SETTINGS_ID, { weekStart: "sunday" }));
    await laptop.sync();
    server.clock.advance(1000);
    await phone.write(put(settingsKind, SETTINGS_ID, { clock: "12" }));
    await syncAll();
    expect(await readItems(laptop.db, settingsKind)).toEqual([
      { id: SETTINGS_ID, weekStart: "sunday", clock: "12" },
    ]);
  });

  test("an older device's edit keeps the field and the mood that it does not know", async () => {
    const newer = {
      name: "entry",
      schema: z.object({ weather: z.string(), mood: z.string(), title: z.optional(z.string()) }),
    };
    await laptop.write(create(newer, ENTRY.id, { weather: "rain", mood: "wistful" }));
    await syncAll();
    await edit(phone, { title: "Walk" });
    await syncAll();
    expect(await readItems(laptop.db, newer)).toEqual([
      { id: ENTRY.id, weather: "rain", mood: "wistful", title: "Walk" },
    ]);
  });
});

describe("the one write path", () => {
  test.each([0, 1, 2, 3])(
    "a crash at write %i of an action stores neither change nor outbox entry",
    async (writes) => {
      await shareEntry();
      const before = await laptop.records();
      laptop.writesUntilCrash = writes;
      await expect(edit(laptop, { title: "Run", content: "Down" })).rejects.toThrow(Crash);

      laptop.restart();
      expect(await laptop.records()).toEqual(before);
      expect(await laptop.db.outbox.count()).toBe(0);
    },
  );

  test("text with NUL and half an emoji is mended, and reaches the other device", async () => {
    await edit(laptop, { title: "a\0\ud83c", content: "b\0\ud83c" });
    expect(await settled()).toMatchObject(onBoth({ title: "a\ufffd", content: "b\ufffd" }));
  });

  test("one action is one undo, which skips what another device has changed since", async () => {
    await shareEntry();
    const undo = await laptop.write(
      put(entryKind, ENTRY.id, { title: "Run", mood: "sad" }),
      create(entryKind, idOf(2), { title: "New" }),
    );
    await syncAll();
    await edit(phone, { mood: "calm" });
    await syncAll();

    await laptop.write(...undo);
    await syncAll();
    expect(await entriesOn(phone)).toMatchObject([{ id: ENTRY.id, title: "Walk", mood: "calm" }]);
  });

  test("a device cannot write what only the server writes, but can keep a record beside it", async () => {
    const event = { ...step, name: "server-event" };
    await writeAsServer(
      server.services.db,
      member.id,
      [put(event, idOf(2), { position: "a0" })],
      server.clock.now(),
    );
    await laptop.sync();

    await expect(laptop.write(put(event, idOf(2), { position: "a1" }))).rejects.toThrow(
      "Only the server",
    );
    await laptop.write(create(step, derivedId("own", idOf(2)), { parentId: idOf(2) }));
    await syncAll();
    expect(await readItems(phone.db, event)).toEqual([{ id: idOf(2), position: "a0" }]);
    expect(await readItems(phone.db, step)).toHaveLength(1);
  });
});

describe("importing", () => {
  const row = (key: string, title: string) =>
    importRow(entryKind, [key], { title, content: "Old words", tags: ["old"] });

  test("the same file on two devices makes one entry, and a later import keeps the member's edit", async () => {
    await laptop.write(row("1", "First"));
    await phone.write(row("1", "First"));
    await syncAll();
    await edit(phone, { content: "Old words, and mine" }, row("1", "").id);
    await syncAll();

    await laptop.write(row("1", "Second"));
    await syncAll();
    expect(await entriesOn(phone)).toMatchObject([
      { title: "Second", content: "Old words, and mine", tags: ["old"] },
    ]);
  });

  test("undoing an import removes only what it created", async () => {
    await laptop.write(row("1", "First"));
    await laptop.write(...(await laptop.write(row("1", "First"), row("2", "Added"))));
    expect(await entriesOn(laptop)).toMatchObject([{ title: "First" }]);
  });

  test("our own export merges as a device would, into this account or another", async () => {
    await shareEntry();
    await edit(phone, { content: "Up the hill, unsent" });
    const file = readCopy(
      new TextEncoder().encode(writeCopy([...(await phone.records()).values()], TRASHED_AT)),
    );
    const edits = "records" in file ? file.records.map(mergeCopy) : [];

    await edit(laptop, { title: "Hike", content: "Far Up the hill" });
    await laptop.write(...edits);
    expect(await entryOn(laptop)).toMatchObject({
      title: "Hike",
      content: "Far Up the hill, unsent",
    });
    expect(await settled()).toMatchObject(
      onBoth({ title: "Hike", content: "Far Up the hill, unsent" }),
    );

    const other = await signUpAdmin(server);
    const [first, second] = [newDevice("first", other), newDevice("second", other)];
    await first.write(...edits);
    await syncAll([first, second]);
    expect(await entryOn(second)).toMatchObject({ title: "Walk", content: "Up the hill, unsent" });
  });
});
