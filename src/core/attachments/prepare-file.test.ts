import ExifReader from "exifreader";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LIMITS } from "#core/records/limits.ts";
import { sampleFile } from "#tests/support/files.ts";
import { type Bytes, bigEndian, bytesOf, join } from "./location/bytes.ts";
import { harmlessType, mediumOf } from "./media-types.ts";
import { checkFileSize, prepareFile } from "./prepare-file.ts";

const PHOTOS = ["jpg", "png", "webp", "heic", "avif"];
const asText = (bytes: Bytes) => new TextDecoder("latin1").decode(bytes);
const tagsOf = (bytes: Bytes) =>
  ExifReader.load(bytes.slice().buffer, { excludeTags: { xmp: true } });

async function prepared(bytes: Bytes) {
  const file = await prepareFile(bytes);
  return "problem" in file ? expect.unreachable(file.problem) : file;
}

test.each(PHOTOS)("a %s photo loses its place, and keeps which way is up", async (ending) => {
  const original = sampleFile(`photo.${ending}`);
  expect(tagsOf(original).GPSLatitude).toBeDefined();
  expect(asText(original)).toContain("Thorsmork");

  const { bytes, type } = await prepared(original);
  const tags = tagsOf(bytes);
  expect(mediumOf(type)).toBe("image");
  expect(Object.keys(tags).filter((name) => name.includes("GPS"))).toEqual([]);
  expect(asText(bytes)).not.toMatch(/Thorsmork|GPS/);
  expect(tags.Orientation?.value).toBe(6);
  expect((await prepared(bytes)).bytes).toEqual(bytes);
});

test.each(["photo.gif", "film.mp4"])("%s loses its place too", async (name) => {
  const place = /Thorsmork|\+63\.68/g;
  expect(asText(sampleFile(name)).match(place)?.length).toBeGreaterThan(1);
  expect(asText((await prepared(sampleFile(name))).bytes)).not.toMatch(place);
});

test.each(PHOTOS)("the film that a phone appends to a %s photo goes with it", async (ending) => {
  const [photo, film] = [sampleFile(`photo.${ending}`), sampleFile("film.mp4")];
  const inBox = join([bigEndian(film.length + 8), bytesOf("mpvd"), film]);
  for (const appended of [inBox, sampleFile("photo.jpg")]) {
    expect(asText((await prepared(join([photo, appended]))).bytes)).not.toContain("Thorsmork");
  }
});

test.each([...PHOTOS, "gif"])(
  "a %s photo that is cut anywhere is refused or clean",
  async (ending) => {
    const photo = sampleFile(`photo.${ending}`);
    for (let length = 40; length < photo.length; length += 7) {
      const file = await prepareFile(photo.slice(0, length));
      if ("bytes" in file) expect(asText(file.bytes), `${length} bytes`).not.toContain("Thorsmork");
    }
  },
);

test("no damage makes reading a file fail", async () => {
  const names = [...PHOTOS, "gif"].map((ending) => `photo.${ending}`).concat("film.mp4");
  const damage = fc.array(fc.tuple(fc.nat(700), fc.constantFrom(0, 1, 8, 127, 255)), {
    maxLength: 8,
  });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...names), damage, async (name, changes) => {
      const bytes = sampleFile(name);
      for (const [place, value] of changes) bytes[place] = value;
      await prepareFile(bytes);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("a photo whose place cannot be removed is refused", async () => {
  expect(await prepareFile(sampleFile("photo.tiff"))).toEqual({ problem: "unknown-photo" });
  expect(await prepareFile(sampleFile("photo.jpg").slice(0, 200))).toEqual({
    problem: "damaged-photo",
  });
});

test.each([
  "<!doctype html><script>alert(1)</script>",
  '<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>',
  '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>',
  "%PDF-1.7",
  "GIFTS to buy",
  "BMW service on Monday",
])("%s is a document, and is left as it is", async (text) => {
  expect(await prepared(bytesOf(text))).toEqual({
    bytes: bytesOf(text),
    type: "application/octet-stream",
  });
});

test("a record cannot claim a type that runs", () => {
  for (const type of ["text/html", "image/svg+xml", "constructor", undefined]) {
    expect([harmlessType(type), mediumOf(type)]).toEqual(["application/octet-stream", "document"]);
  }
});

test("a file holds from one byte to 25 MB", () => {
  const sizes = [0, 1, LIMITS.fileBytes, LIMITS.fileBytes + 1];
  expect(sizes.map(checkFileSize)).toEqual(["empty", undefined, undefined, "file-too-large"]);
});
