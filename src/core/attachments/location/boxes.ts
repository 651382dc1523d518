import { type Bytes, bytesOf, join, viewOf } from "./bytes.ts";
import { orientationOnly } from "./exif.ts";
import { type MetadataItem, readMetadataItems } from "./heif-items.ts";
import { type Box, readBoxes } from "./read-boxes.ts";

const METADATA_BOXES = ["udta", "meta", "uuid", "sefd", "free", "skip"];
/** A motion photo's film, for one, lies in a box of its own beside these. */
const PICTURE_BOXES = ["ftyp", "meta", "moov", "mdat"];
const EMPTY_XMP = bytesOf('<x:xmpmeta xmlns:x="adobe:ns:meta/"></x:xmpmeta>');
const SPACE = 0x20;

/** Boxes point at places in the file, so what is taken out has to leave a gap of its own size. */
function blank(bytes: Bytes, box: Box): void {
  bytes.set(bytesOf("free"), box.start + 4);
  bytes.fill(0, box.content, box.end);
}

function blankMetadata(bytes: Bytes, boxes: Box[], containers = ["moov", "trak", "mdia"]): void {
  for (const box of boxes) {
    if (METADATA_BOXES.includes(box.name)) blank(bytes, box);
    if (box.name !== containers[0]) continue;
    blankMetadata(bytes, readBoxes(bytes, box.content, box.end), containers.slice(1));
  }
}

/** A strict reader refuses a picture whose metadata is not well formed, so a stub is left. */
function emptyItem({ type, pieces }: MetadataItem): void {
  const [first = new Uint8Array()] = pieces;
  // Exif starts with the distance to its header.
  const header = first.length < 4 ? 0 : 4 + viewOf(first).getUint32(0);
  const stub =
    type === "Exif"
      ? join([new Uint8Array(4), orientationOnly(first.subarray(header))])
      : EMPTY_XMP;
  for (const piece of pieces) piece.fill(type === "Exif" ? 0 : SPACE);
  if (type !== "uri " && stub.length <= first.length) first.set(stub);
}

/** HEIC and AVIF. */
export function cleanHeif(original: Bytes): Bytes {
  const bytes = new Uint8Array(original);
  const boxes = readBoxes(bytes, 0, bytes.length);
  const named = (wanted: string) => boxes.filter(({ name }) => name === wanted);
  const [meta, ...others] = named("meta");
  if (!meta || others.length > 0) throw new RangeError("The picture is not described once");

  let blanked = 0;
  for (const { type, pieces } of readMetadataItems(bytes, meta)) {
    blanked += pieces.reduce((total, piece) => total + piece.length, 0);
    if (blanked > bytes.length) throw new RangeError("The items overlap");
    emptyItem({ type, pieces });
  }
  blankMetadata(bytes, named("moov"));
  for (const box of boxes) if (!PICTURE_BOXES.includes(box.name)) blank(bytes, box);
  return bytes.fill(0, boxes.at(-1)?.end);
}

/** MP4 and QuickTime. A track of positions, as an action camera records, is not touched. */
export function cleanMovie(original: Bytes): Bytes {
  const bytes = new Uint8Array(original);
  const boxes = readBoxes(bytes, 0, bytes.length);
  const names = boxes.map(({ name }) => name);
  // A HEIF picture of a rare brand is taken for a film.
  if (names.includes("meta") && !names.includes("moov")) return cleanHeif(original);
  blankMetadata(bytes, boxes);
  return bytes;
}
