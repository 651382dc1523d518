import { beforeEach, describe, expect, test } from "vitest";
import { entryKind } from "#core/journal/entry.ts";
import { create, restore, trash } from "#core/records/edits.ts";
import type { TestDevice } from "#tests/support/device.ts";
import { idOf } from "#tests/support/records.ts";
import { NetworkError } from "#web/store/api.ts";
import { readItems } from "#web/store/read.ts";
import { readTrash } from "#web/store/trash.ts";
import {
  ENTRY,
  edit,
  entryOn,
  laptop,
  losingReplies,
  newDevice,
  onBoth,
  passMonth,
  phone,
  settled,
  shareEntry,
  syncAll,
  YEAR_MS,
} from "./two-devices.ts";

const WALK = { id: ENTRY.id, title: "Walk", content: "Up the hill" };
const CHILD = { ...ENTRY, id: idOf(2) };
const inTrash = { trashedAt: expect.any(String) };

const idsShownOn = async ({ db }: TestDevice) =>
  (await readItems(db, entryKind)).map(({ id }) => id);
const trashOn = async ({ db }: TestDevice) =>
  (await readTrash(db)).map(({ record, placement }) => [record.id, placement]);

async function trashOnLaptop(): Promise<void> {
  await laptop.write(trash(ENTRY));
  await laptop.sync();
}

beforeEach(shareEntry);

test("an entry goes to the trash with a concurrent edit, and comes back with it", async () => {
  await trashOnLaptop();
  await edit(phone, { content: "Up the hill and down" });
  expect(await settled()).toMatchObject(onBoth({ ...inTrash, content: "Up the hill and down" }));

  await phone.write(restore(ENTRY));
  expect(await settled()).toEqual(onBoth({ ...WALK, content: "Up the hill and down" }));
});

test("after thirty days no device holds the content, and each holds a tombstone", async () => {
  await trashOnLaptop();
  await passMonth();
  await syncAll();

  for (const device of [laptop, phone]) {
    expect(await device.db.records.toArray()).toMatchObject([{ id: ENTRY.id, erased: {} }]);
    expect(JSON.stringify(await device.db.records.toArray())).not.toMatch(/Walk|hill/);
    expect(await device.db.textStates.count()).toBe(0);
    expect(await trashOn(device)).toEqual([]);
  }
});

test("a new, empty device deletes nothing", async () => {
  await newDevice("empty").sync();
  expect(await settled()).toEqual(onBoth(WALK));
});

describe.each([
  ["the server", () => trashOnLaptop().then(passMonth)],
  [
    "another device",
    () =>
      trashOnLaptop()
        .then(() => laptop.erase(ENTRY))
        .then(() => laptop.sync()),
  ],
])("when %s has erased an entry", (_, eraseIt) => {
  test.each([
    ["words", { content: "Up the hill and down" }, 0],
    ["field", { mood: "calm" }, 0],
    ["field from a clock a year ahead", { title: "Hike" }, YEAR_MS],
    ["field from a clock a year behind", { title: "Hike" }, -YEAR_MS],
  ])("unsent %s restore it whole under the same id, in one sync", async (_, values, skew) => {
    phone.skew = skew;
    await edit(phone, values);
    await eraseIt();

    await phone.sync();
    await laptop.sync();
    expect(await entryOn(laptop)).toEqual({ ...WALK, ...values });
  });

  test("creating its id again restores it, whether or not the device knew of it", async () => {
    await eraseIt();
    await laptop.sync();
    await laptop.write(create(entryKind, ENTRY.id, { title: "Again" }));
    expect(await settled()).toEqual(onBoth({ id: ENTRY.id, title: "Again" }));

    await eraseIt();
    const fresh = newDevice("fresh");
    await fresh.write(create(entryKind, ENTRY.id, { mood: "calm" }));
    await fresh.sync();
    expect(await settled()).toEqual(onBoth({ id: ENTRY.id, mood: "calm" }));
  });

  test("an edit that had arrived, though its reply was lost, does not restore it", async () => {
    await edit(phone, { title: "Hike", content: "Up the hill and down" });
    await expect(phone.sync(losingReplies)).rejects.toThrow(NetworkError);
    await eraseIt();
    expect(await settled()).toEqual(onBoth(undefined));
  });
});

test("emptying the trash offline spares the words that came from elsewhere meanwhile", async () => {
  await laptop.write(trash(ENTRY));
  await laptop.erase(ENTRY);
  await edit(phone, { content: "Up the hill and down" });
  await phone.sync();
  expect(await settled()).toMatchObject(onBoth({ ...inTrash, content: "Up the hill and down" }));
});

describe("children", () => {
  test("trashing marks only the parent, which hides them until it is restored", async () => {
    await edit(phone, { parentId: ENTRY.id }, CHILD.id);
    await trashOnLaptop();
    await syncAll();
    expect(await idsShownOn(phone)).toEqual([]);
    expect(await trashOn(phone)).toEqual([[ENTRY.id, "trashed"]]);

    await phone.write(restore(ENTRY));
    await syncAll();
    expect(await idsShownOn(laptop)).toEqual([ENTRY.id, CHILD.id]);
  });

  test("a child whose parent is erased shows in the trash, and can be restored by itself", async () => {
    await edit(phone, { parentId: ENTRY.id }, CHILD.id);
    await trashOnLaptop();
    await laptop.erase(ENTRY);
    await syncAll();
    expect(await trashOn(laptop)).toEqual([[CHILD.id, "orphan"]]);

    await laptop.write(restore(CHILD, { orphan: true }));
    await syncAll();
    expect(await idsShownOn(phone)).toEqual([CHILD.id]);
  });

  test("a child is erased with its parent, even when its id comes first", async () => {
    await edit(laptop, { parentId: ENTRY.id }, idOf(0));
    await trashOnLaptop();

    await laptop.erase(ENTRY);
    await syncAll();
    expect(await phone.db.records.toArray()).toMatchObject([{ erased: {} }, { erased: {} }]);
  });
});
