import { type Bytes, bytesOf, join, pieceCounter, textAt, viewOf } from "./bytes.ts";
import { EXIF_MARK, orientationOnly } from "./exif.ts";

const MARKER = 0xff;
const START_OF_SCAN = 0xda;
const END_OF_IMAGE = 0xd9;
const EXIF_SEGMENT = 0xe1;
const COMMENT = 0xfe;

/** The application segments that change how the picture looks, by how their content starts. */
const NEEDED = new Map([
  [0xe0, "JFIF\0"],
  [0xe2, "ICC_PROFILE\0"],
  [0xee, "Adobe"],
]);

/** Skips padding, and what only looks like a marker inside compressed data. */
function nextMarker(bytes: Bytes, from: number): number {
  for (let at = from; at < bytes.length - 1; at += 1) {
    if (bytes[at] !== MARKER) continue;
    const code = bytes[at + 1] ?? 0;
    const isRestart = code >= 0xd0 && code <= 0xd7;
    if (code !== 0 && code !== MARKER && !isRestart) return at;
  }
  return bytes.length;
}

function cleanSegment(code: number, segment: Bytes): Bytes[] {
  const startsWith = (mark: string) => textAt(segment, 4, mark.length) === mark;
  if (code === EXIF_SEGMENT && startsWith(EXIF_MARK)) {
    const content = join([bytesOf(EXIF_MARK), orientationOnly(segment.subarray(4))]);
    return [Uint8Array.of(MARKER, code, 0, content.length + 2), content];
  }
  const isMetadata = (code >= 0xe0 && code <= 0xef) || code === COMMENT;
  const needed = NEEDED.get(code);
  return !isMetadata || (needed && startsWith(needed)) ? [segment] : [];
}

/** Ends with the first picture. Phones append others, and a film, each with its own location. */
export function cleanJpeg(bytes: Bytes): Bytes {
  const view = viewOf(bytes);
  const countPiece = pieceCounter();
  const kept = [bytes.subarray(0, 2)];
  let hasPicture = false;
  let at = nextMarker(bytes, 2);

  while (at < bytes.length && bytes[at + 1] !== END_OF_IMAGE) {
    countPiece();
    const code = view.getUint8(at + 1);
    const end = at + 2 + view.getUint16(at + 2);
    if (end > bytes.length || end < at + 4) throw new RangeError("A segment has a wrong length");

    const next = nextMarker(bytes, end);
    kept.push(...cleanSegment(code, bytes.subarray(at, code === START_OF_SCAN ? next : end)));
    hasPicture ||= code === START_OF_SCAN;
    at = next;
  }
  if (!hasPicture) throw new RangeError("There is no picture");
  return join([...kept, bytes.subarray(at, at + 2)]);
}
