import crc32 from "crc-32";
import { type Bytes, bigEndian, bytesOf, join, pieceCounter, textAt, viewOf } from "./bytes.ts";
import { orientationOnly } from "./exif.ts";

const SIGNATURE_BYTES = 8;

/** The chunks that make up the picture, its colours and its animation. */
const NEEDED = new Set(
  "IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP sBIT cICP mDCV cLLI bKGD pHYs acTL fcTL fdAT CgBI".split(
    " ",
  ),
);

function chunk(name: string, content: Bytes): Bytes {
  const named = join([bytesOf(name), content]);
  return join([bigEndian(content.length), named, bigEndian(crc32.buf(named))]);
}

export function cleanPng(bytes: Bytes): Bytes {
  const view = viewOf(bytes);
  const countPiece = pieceCounter();
  const kept = [bytes.subarray(0, SIGNATURE_BYTES)];

  for (let at = SIGNATURE_BYTES; ; ) {
    countPiece();
    const name = textAt(bytes, at + 4, 4);
    const end = at + 12 + view.getUint32(at);
    if (NEEDED.has(name)) kept.push(bytes.subarray(at, end));
    if (name === "eXIf") kept.push(chunk(name, orientationOnly(bytes.subarray(at + 8, end - 4))));
    if (name === "IEND") return join([...kept.slice(0, -1), chunk(name, new Uint8Array())]);
    at = end;
  }
}
