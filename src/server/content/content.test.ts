import sharp from "sharp";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import * as api from "#core/admin/content.ts";
import {
  backgroundOn,
  CONTENT_PATHS,
  contentSchema,
  MAX_PICTURE_BYTES,
  pictureAddress,
} from "#core/content/protocol.ts";
import { daySchema } from "#core/time/day.ts";
import { newAdmin, refusedWith } from "#tests/support/admin.ts";
import { bodyOf, Client } from "#tests/support/client.ts";
import { TestClock } from "#tests/support/clock.ts";
import { signUp } from "#tests/support/member.ts";
import { startTestServer } from "#tests/support/server.ts";
import { backgrounds } from "./tables.ts";

const server = await startTestServer({ clock: new TestClock(Date.parse("2030-12-24T12:00Z")) });
afterAll(server.stop);
const [admin, member, other] = [await newAdmin(server), await signUp(server), await signUp(server)];
const contentOf = async (client: Client) =>
  contentSchema.parse(bodyOf(await client.get(CONTENT_PATHS.current)));

test("each member gets an active announcement until they have seen it", async () => {
  await admin.do(api.saveMessage, { title: "Draft", content: "Later", isActive: false });
  await admin.do(api.saveMessage, { title: " <b>News</b> ", content: "Now", isActive: true });
  const { announcements } = await contentOf(member);
  expect(announcements).toMatchObject([{ title: "<b>News</b>", content: "Now" }]);

  const id = announcements[0]?.id ?? "";
  for (const _ of ["once", "again"]) bodyOf(await member.post(CONTENT_PATHS.seen, { id }));
  await admin.do(api.saveMessage, { id, title: "News", content: "Mended", isActive: true });
  expect((await contentOf(member)).announcements).toEqual([]);
  expect((await contentOf(other)).announcements).toMatchObject([{ content: "Mended" }]);
  await admin.do(api.deleteMessage, { id });
  expect((await contentOf(other)).announcements).toEqual([]);
  expect(
    await admin.try(api.saveMessage, { title: " ", content: "No title", isActive: true }),
  ).toMatchObject(refusedWith("invalid"));
});

describe("backgrounds", () => {
  const picture = (width = 8) =>
    sharp({ create: { width, height: width / 2, channels: 3, background: "teal" } });
  function upload(file: Uint8Array | string, startDate = "2030-12-24", endDate = startDate) {
    const query = new URLSearchParams({ name: startDate, startDate, endDate });
    return admin.member.request(`${api.uploadBackground.path}?${query}`, {
      method: "PUT",
      body: Buffer.from(file),
    });
  }
  beforeEach(() => server.services.db.delete(backgrounds));

  test("a picture is re-encoded in two sizes, without what its file said of itself", async () => {
    bodyOf(
      await upload(
        await picture(3000)
          .withExif({ IFD0: { Artist: "Somebody" } })
          .jpeg()
          .toBuffer(),
      ),
    );
    const id = (await contentOf(member)).backgrounds[0]?.id ?? "";
    for (const [size, width] of [
      ["phone", 900],
      ["desktop", 2200],
    ] as const) {
      const bytes = await (await member.fetch(pictureAddress(member.id, id, size))).arrayBuffer();
      const { format, exif, ...found } = await sharp(bytes).metadata();
      expect([format, found.width, exif]).toEqual(["webp", width, undefined]);
    }
  });

  test.each(["png", "gif", "webp", "avif"] as const)("%s is taken", async (format) => {
    expect((await upload(await picture().toFormat(format).toBuffer())).status).toBe(200);
  });

  test("what is no picture, too large or dated backwards is refused, and nothing is stored", async () => {
    const png = await picture(400).png().toBuffer();
    expect([
      await upload('<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>'),
      await upload(""),
      await upload(png.subarray(0, png.length / 2)),
      await upload(new Uint8Array(MAX_PICTURE_BYTES)),
      await upload(png, "2030-12-24", "2030-12-23"),
    ]).toMatchObject(
      ["not-picture", "not-picture", "picture-unreadable", "too-large", "ends-before-start"].map(
        refusedWith,
      ),
    );
    expect(await admin.read(api.listBackgrounds, {})).toEqual([]);
  });

  test("the newest active one shows from its first day through its last", async () => {
    const png = await picture().png().toBuffer();
    await upload(png, "2030-12-01", "2030-12-25");
    await upload(png, "2030-12-24");
    await upload(png, "2031-06-17");
    const shownOn = async (day: string) =>
      backgroundOn((await contentOf(member)).backgrounds, daySchema.parse(day))?.startDate;
    expect(
      await Promise.all(["2030-12-23", "2030-12-24", "2030-12-25", "2030-12-26"].map(shownOn)),
    ).toEqual(["2030-12-01", "2030-12-24", "2030-12-01", undefined]);

    const [summer, eve] = (await admin.read(api.listBackgrounds, {})).map(({ id }) => id);
    await admin.do(api.switchBackground, { id: eve ?? "", isActive: false });
    expect(await shownOn("2030-12-24")).toBe("2030-12-01");
    expect((await member.get(pictureAddress(member.id, summer ?? "", "phone"))).status).toBe(404);
  });
});

describe("translations", () => {
  const published = async () => bodyOf(await new Client(server).get(CONTENT_PATHS.texts));
  const rowOf = async (key: string) =>
    (await admin.read(api.listTranslations, {})).find((row) => row.key === key);

  test("an edit reaches visitors too, and deleting it restores the built-in text", async () => {
    await admin.do(api.saveTranslations, {
      edits: [{ key: "common.add", en: "Put in", is: "Bæta við" }],
    });
    expect(await published()).toEqual({ en: { "common.add": "Put in" }, is: {} });
    expect(await rowOf("common.add")).toMatchObject({
      isEdited: true,
      builtIn: { en: "Add" },
      shown: { en: "Put in", is: "Bæta við" },
    });

    await admin.do(api.deleteTranslation, { key: "common.add" });
    expect(await published()).toEqual({ en: {}, is: {} });
    expect(await rowOf("common.add")).toMatchObject({ isEdited: false, shown: { en: "Add" } });
  });

  test.each([
    ["{{done, number}} lokið", "placeholder-lost"],
    ["{{done, number}} af {{total}}", "placeholder-lost"],
    ["{{done, number}}/{{total, number}} {{name}}", "placeholder-unknown"],
    ["{{done, number}}/{{total, number}} $t(common.add)", "placeholder-unknown"],
  ])("%s is refused, with the edits beside it", async (is, code) => {
    const edits = [
      { key: "common.add", en: "Put in", is: "Setja inn" },
      { key: "common.tally", en: "{{total, number}}: {{done, number}}", is },
    ];
    expect(await admin.try(api.saveTranslations, { edits })).toMatchObject({
      body: { code, field: "common.tally" },
    });
    expect(await published()).toEqual({ en: {}, is: {} });
  });

  test("a key of the admin's own is listed until it is deleted", async () => {
    await admin.do(api.saveTranslations, {
      edits: [{ key: "constructor", en: "One", is: "Einn" }],
    });
    expect(await rowOf("constructor")).toMatchObject({
      builtIn: null,
      shown: { en: "One", is: "Einn" },
    });
    await admin.do(api.deleteTranslation, { key: "constructor" });
    expect(await rowOf("constructor")).toBeUndefined();
  });
});
