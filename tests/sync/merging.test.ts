import { describe, expect, test } from "vitest";
import { stampsOf } from "#core/records/record.ts";
import { isAhead } from "#core/records/stamp.ts";
import { DAY_MS } from "#core/time/durations.ts";
import { idOf } from "#tests/support/records.ts";
import { pull, pullAll } from "#tests/support/sync.ts";
import { NetworkError } from "#web/store/api.ts";
import {
  ENTRY,
  edit,
  entryOn,
  laptop,
  losingReplies,
  member,
  onBoth,
  phone,
  server,
  settled,
  shareEntry,
  slowLine,
  YEAR_MS,
} from "./two-devices.ts";

describe("fields and clocks", () => {
  test("edits to different fields both stay, and of one field the later, whoever syncs first", async () => {
    await shareEntry();
    await edit(phone, { title: "Earlier", mood: "calm" });
    await edit(laptop, { title: "Later" });
    expect(await settled()).toMatchObject(onBoth({ title: "Later", mood: "calm" }));
  });

  test("a clock a year behind still changes what the device has seen", async () => {
    await shareEntry();
    phone.skew = -YEAR_MS;
    await edit(phone, { title: "Hike" });
    expect(await settled()).toMatchObject(onBoth({ title: "Hike" }));
  });

  test("a clock a year behind is corrected by a sync, and then wins when it is last", async () => {
    phone.skew = -YEAR_MS;
    await shareEntry();
    await edit(laptop, { title: "Earlier" });
    await edit(phone, { title: "Later" });
    expect(await settled()).toMatchObject(onBoth({ title: "Later" }));
  });

  test("a clock a year ahead writes, is restamped in order, and does not win for a year", async () => {
    phone.skew = YEAR_MS;
    await edit(phone, { title: "First" }, idOf(2));
    await edit(phone, { title: "Second" });
    await phone.sync();

    const stored = await pullAll(member);
    const stamps = [idOf(2), ENTRY.id].flatMap((id) => stampsOf(stored.get(id) ?? { fields: {} }));
    expect(stamps.map((stamp) => isAhead(stamp, server.clock.now()))).toEqual([false, false]);
    expect([...new Set(stamps)].sort()).toEqual(stamps);
    await edit(laptop, { title: "Third" });
    expect(await settled()).toMatchObject(onBoth({ title: "Third" }));
  });

  test("a reply that waited a day in a sleeping laptop does not set its clock back", async () => {
    await shareEntry();
    await laptop.sync(slowLine(async () => server.clock.advance(DAY_MS)));
    await edit(phone, { title: "Earlier" });
    await edit(laptop, { title: "Later" });
    expect(await settled()).toMatchObject(onBoth({ title: "Later" }));
  });

  test("a member whose one machine is server and device goes on after its clock is put back", async () => {
    server.clock.advance(DAY_MS);
    await shareEntry();
    server.clock.advance(-DAY_MS);

    await edit(laptop, { title: "Hike", trashedAt: new Date(server.clock.now()).toISOString() });
    expect(await settled()).toMatchObject(onBoth({ title: "Hike" }));
    await laptop.erase(ENTRY);
    expect(await settled()).toEqual(onBoth(undefined));
  });
});

test("both devices edit one text offline, and both end with every word", async () => {
  await shareEntry();
  await edit(laptop, { content: "Up the steep hill" });
  await edit(phone, { content: "Up the hill 🌋" });
  expect(await settled()).toMatchObject(onBoth({ content: "Up the steep hill 🌋" }));
  expect((await pullAll(member)).get(ENTRY.id)?.fields).not.toHaveProperty("content");
});

describe("the outbox", () => {
  test("a change whose reply was lost is sent again, and changes nothing the second time", async () => {
    await edit(laptop, { title: "Walk", content: "Once" });
    await expect(laptop.sync(losingReplies)).rejects.toThrow(NetworkError);
    expect(await laptop.db.outbox.count()).toBe(1);
    await phone.sync();
    await edit(phone, { title: "Hike" });
    await phone.sync();
    const before = await pull(member);

    expect(await settled()).toMatchObject(onBoth({ title: "Hike", content: "Once" }));
    expect(await pull(member)).toEqual(before);
  });

  test("what is typed while a reply is on its way stays on the screen and in the outbox", async () => {
    await edit(laptop, { title: "Wa", content: "Up" });
    await laptop.sync(slowLine(() => edit(laptop, { title: "Walk", content: "Up the hill" })));

    const all = { title: "Walk", content: "Up the hill" };
    expect(await entryOn(laptop)).toMatchObject(all);
    expect(await settled()).toMatchObject(onBoth(all));
  });

  test("a first letter typed during a read lies over what that read brings", async () => {
    await shareEntry();
    await edit(phone, { title: "Theirs", mood: "calm" });
    await phone.sync();

    await laptop.sync(slowLine(() => edit(laptop, { title: "Mine" })));
    expect(await entryOn(laptop)).toMatchObject({ title: "Mine", mood: "calm" });
  });

  test("a late reply to a tab that has lost the lead puts nothing older over the new", async () => {
    await shareEntry();
    await edit(phone, { title: "Older" });
    await phone.sync();

    const titles: unknown[] = [];
    const late = slowLine(() => edit(laptop, { title: "Newer" }).then(() => laptop.sync()));
    await laptop.sync(async (request) => {
      titles.push((await entryOn(laptop))?.title);
      return late(request);
    });
    expect([...titles, (await entryOn(laptop))?.title]).toEqual(["Walk", "Newer", "Newer"]);
  });
});
