import { type Bytes, pieceCounter, textAt, viewOf } from "./bytes.ts";

/** HEIC, AVIF, MP4 and QuickTime files are trees of boxes. The numbers are places in the file. */
export interface Box {
  name: string;
  start: number;
  content: number;
  end: number;
}

const HEADER_BYTES = 8;

/** Stops at what cannot be a box. One that is cut short ends where its parent does. */
export function readBoxes(bytes: Bytes, from: number, to: number): Box[] {
  const view = viewOf(bytes);
  const countPiece = pieceCounter();
  const boxes: Box[] = [];

  for (let start = from; start + HEADER_BYTES <= to; ) {
    countPiece();
    const stated = view.getUint32(start);
    const isLarge = stated === 1 && start + 2 * HEADER_BYTES <= to;
    const content = start + HEADER_BYTES * (isLarge ? 2 : 1);
    const size = isLarge ? Number(view.getBigUint64(start + HEADER_BYTES)) : stated || to - start;
    if (start + size < content) break;

    const end = Math.min(start + size, to);
    boxes.push({ name: textAt(bytes, start + 4, 4), start, content, end });
    start = end;
  }
  return boxes;
}
