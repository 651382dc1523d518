import { type Bytes, bytesOf, textAt, viewOf } from "./bytes.ts";

export const EXIF_MARK = "Exif\0\0";

const ORIENTATION_TAG = 0x0112;
const ENTRY_BYTES = 12;

function readOrientation(exif: Bytes): number | undefined {
  const view = viewOf(exif);
  const isLittleEndian = textAt(exif, 0, 2) === "II";
  try {
    const directory = view.getUint32(4, isLittleEndian);
    const count = Math.min(view.getUint16(directory, isLittleEndian), 256);
    const entry = Array.from(
      { length: count },
      (_, index) => directory + 2 + index * ENTRY_BYTES,
    ).find((start) => view.getUint16(start, isLittleEndian) === ORIENTATION_TAG);
    return entry === undefined ? undefined : view.getUint16(entry + 8, isLittleEndian);
  } catch {
    return undefined;
  }
}

/**
 * A new Exif block that says which way is up, and nothing else. Taking out only the GPS tags would
 * leave the place in a maker's notes and in the preview's own metadata.
 */
export function orientationOnly(exif: Bytes): Bytes {
  const hasMark = textAt(exif, 0, EXIF_MARK.length) === EXIF_MARK;
  const found = readOrientation(exif.subarray(hasMark ? EXIF_MARK.length : 0)) ?? 1;
  const orientation = String.fromCharCode(found >= 1 && found <= 8 ? found : 1);

  const header = "MM\0*\0\0\0\x08";
  const oneShortValue = `\x01\x12\0\x03\0\0\0\x01\0${orientation}\0\0`;
  return bytesOf(`${header}\0\x01${oneShortValue}\0\0\0\0`);
}
