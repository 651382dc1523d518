import { type Bytes, bigEndian, bytesOf, join, pieceCounter, textAt, viewOf } from "./bytes.ts";
import { orientationOnly } from "./exif.ts";

const NEEDED = new Set(["VP8X", "VP8 ", "VP8L", "ALPH", "ANIM", "ANMF", "ICCP"]);
const FIRST_CHUNK = 12;
const FLAGS = FIRST_CHUNK + 8;
const HAS_XMP = 0x04;

function chunk(name: string, content: Bytes): Bytes {
  const padding = new Uint8Array(content.length % 2);
  return join([bytesOf(name), bigEndian(content.length).reverse(), content, padding]);
}

export function cleanWebp(bytes: Bytes): Bytes {
  const view = viewOf(bytes);
  const countPiece = pieceCounter();
  const fileEnd = 8 + view.getUint32(4, true);
  const kept = [bytesOf("WEBP")];

  for (let at = FIRST_CHUNK; at < fileEnd; ) {
    countPiece();
    const name = textAt(bytes, at, 4);
    const length = view.getUint32(at + 4, true);
    const content = bytes.subarray(at + 8, at + 8 + length);
    if (content.length < length) throw new RangeError("A chunk is cut short");
    if (NEEDED.has(name)) kept.push(chunk(name, content));
    if (name === "EXIF") kept.push(chunk(name, orientationOnly(content)));
    at += 8 + length + (length % 2);
  }

  const clean = chunk("RIFF", join(kept));
  if (textAt(clean, FIRST_CHUNK, 4) === "VP8X") {
    viewOf(clean).setUint8(FLAGS, viewOf(clean).getUint8(FLAGS) & ~HAS_XMP);
  }
  return clean;
}
