import { type Bytes, pieceCounter, textAt, viewOf } from "./bytes.ts";
import { type Box, readBoxes } from "./read-boxes.ts";

/** Exif, and XMP or a maker's own data. Every other item is a picture or a part of one. */
const METADATA_TYPES = ["Exif", "mime", "uri "];

export interface MetadataItem {
  type: string;
  /** Views into the file. */
  pieces: Bytes[];
}

/** Returns a function that reads the box's next number, of so many bytes. */
function numbersIn(bytes: Bytes, { content, end }: Box): (length: number) => number {
  const view = viewOf(bytes.subarray(content, end));
  let at = 0;
  return (length) => {
    let value = 0;
    for (const stop = at + length; at < stop; at += 1) value = value * 256 + view.getUint8(at);
    return value;
  };
}

function readTypes(bytes: Bytes, list: Box): Map<number, string> {
  const countBytes = bytes[list.content] === 0 ? 2 : 4;
  const entries = readBoxes(bytes, list.content + 4 + countBytes, list.end).map((entry) => {
    const read = numbersIn(bytes, entry);
    const version = read(4) >>> 24;
    if (version < 2) throw new RangeError("An item has no type");
    const idBytes = version === 2 ? 2 : 4;
    return [read(idBytes), textAt(bytes, entry.content + 6 + idBytes, 4)] as const;
  });
  return new Map(entries);
}

/** `meta` lists the items in its `iinf` box, and says in `iloc` where each one lies. */
export function readMetadataItems(bytes: Bytes, meta: Box): MetadataItem[] {
  const children = readBoxes(bytes, meta.content + 4, meta.end);
  const find = (wanted: string) => children.find(({ name }) => name === wanted);
  const [list, places] = [find("iinf"), find("iloc")];
  if (!list || !places) throw new RangeError("The items are not listed");
  const types = readTypes(bytes, list);

  const countPiece = pieceCounter();
  const read = numbersIn(bytes, places);
  const version = read(4) >>> 24;
  const widths = read(2);
  const widthAt = (shift: number) => (widths >> shift) & 15;
  const idBytes = version < 2 ? 2 : 4;
  const items: MetadataItem[] = [];

  for (let itemsLeft = read(idBytes); itemsLeft > 0; itemsLeft -= 1) {
    countPiece();
    const type = types.get(read(idBytes)) ?? "";
    const method = version === 0 ? 0 : read(2) & 15;
    const _dataReference = read(2);
    // The offsets count from the file's start, from the `idat` box, or from another item.
    const origin = [0, find("idat")?.content][method];
    const base = read(widthAt(4));

    const pieces = Array.from({ length: read(2) }, () => {
      countPiece();
      const _index = read(version === 0 ? 0 : widthAt(0));
      const start = (origin ?? 0) + base + read(widthAt(12));
      return bytes.subarray(start, start + (read(widthAt(8)) || bytes.length));
    });
    if (!METADATA_TYPES.includes(type)) continue;
    if (origin === undefined) throw new RangeError("The metadata cannot be found");
    items.push({ type, pieces });
  }
  return items;
}
