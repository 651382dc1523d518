import { type Bytes, join, pieceCounter, textAt, viewOf } from "./bytes.ts";

const SCREEN_BYTES = 13;
const PICTURE = 0x2c;
const EXTENSION = 0x21;
const TRAILER = 0x3b;
const FRAME_TIMING = 0xf9;

function paletteBytes(flags: number): number {
  return flags & 0x80 ? 3 * 2 ** ((flags & 7) + 1) : 0;
}

function endOfData(view: DataView, start: number): number {
  let at = start;
  while (view.getUint8(at) !== 0) at += view.getUint8(at) + 1;
  return at + 1;
}

/** Keeps the frames, their timing and how often they repeat. */
export function cleanGif(bytes: Bytes): Bytes {
  const view = viewOf(bytes);
  const countPiece = pieceCounter();
  let at = SCREEN_BYTES + paletteBytes(view.getUint8(10));
  const kept = [bytes.subarray(0, at)];

  while (at < bytes.length && bytes[at] !== TRAILER) {
    countPiece();
    const isPicture = bytes[at] === PICTURE;
    if (!isPicture && bytes[at] !== EXTENSION) throw new RangeError("A block is unknown");

    const end = endOfData(view, isPicture ? at + 11 + paletteBytes(view.getUint8(at + 9)) : at + 2);
    const isNeeded =
      isPicture || bytes[at + 1] === FRAME_TIMING || textAt(bytes, at + 3, 11) === "NETSCAPE2.0";
    if (isNeeded) kept.push(bytes.subarray(at, end));
    at = end;
  }
  return join([...kept, Uint8Array.of(TRAILER)]);
}
