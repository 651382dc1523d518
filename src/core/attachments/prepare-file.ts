import { fileTypeFromBuffer } from "file-type/core";
import { LIMITS } from "#core/records/limits.ts";
import { cleanHeif, cleanMovie } from "./location/boxes.ts";
import type { Bytes } from "./location/bytes.ts";
import { cleanGif } from "./location/gif.ts";
import { cleanJpeg } from "./location/jpeg.ts";
import { cleanPng } from "./location/png.ts";
import { cleanWebp } from "./location/webp.ts";
import { typeOfEnding } from "./media-types.ts";
import type { FileProblem } from "./protocol.ts";

/** Enough to tell any type that we show, and too little to unpack an archive from. */
const TELLING_BYTES = 16 * 1024;

const SAME_AS: Record<string, string> = {
  apng: "png",
  m4v: "mp4",
  m4b: "m4a",
  oga: "ogg",
  opus: "ogg",
  "3g2": "3gp",
};

/** Each throws a RangeError if it cannot tell the picture from what is written about it. */
const CLEANERS: Record<string, (bytes: Bytes) => Bytes> = {
  jpg: cleanJpeg,
  png: cleanPng,
  webp: cleanWebp,
  gif: cleanGif,
  heic: cleanHeif,
  avif: cleanHeif,
  mp4: cleanMovie,
  mov: cleanMovie,
  "3gp": cleanMovie,
};

/** Drawings and bitmaps, which no camera writes. */
const WITHOUT_LOCATION = ["bmp", "ico", "cur", "icns", "dwg", "ktx"];

export interface PreparedFile {
  bytes: Bytes;
  type: string;
}

async function tellType(bytes: Bytes) {
  const found = await fileTypeFromBuffer(bytes.subarray(0, TELLING_BYTES)).catch(() => undefined);
  // These are told by their first two or three letters, which a text can start with too.
  const isText = found?.ext === "gif" ? bytes[3] !== 0x38 : found?.ext === "bmp" && bytes[9] !== 0;
  return isText ? undefined : found;
}

export function checkFileSize(size: number): FileProblem | undefined {
  if (size === 0) return "empty";
  return size > LIMITS.fileBytes ? "file-too-large" : undefined;
}

/**
 * Tells the type from the content, and takes the location out. The device does this before it
 * stores a file, and the server again, since it cannot know what sent it. Doing it twice changes
 * nothing, and no picture is decoded or loses quality.
 */
export async function prepareFile(bytes: Bytes): Promise<PreparedFile | { problem: FileProblem }> {
  const found = await tellType(bytes);
  const ending = found ? (SAME_AS[found.ext] ?? found.ext) : "";
  const clean = CLEANERS[ending];
  if (!clean && found?.mime.startsWith("image/") && !WITHOUT_LOCATION.includes(ending)) {
    return { problem: "unknown-photo" };
  }

  try {
    return { bytes: clean ? clean(bytes) : bytes, type: typeOfEnding(ending) };
  } catch (error) {
    if (error instanceof RangeError) return { problem: "damaged-photo" };
    throw error;
  }
}
