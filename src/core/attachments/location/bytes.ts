export type Bytes = Uint8Array<ArrayBuffer>;

/** Reading past its end throws a RangeError, which is how a damaged file is noticed. */
export function viewOf(bytes: Bytes): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function textAt(bytes: Bytes, start: number, length: number): string {
  return String.fromCharCode(...bytes.subarray(start, start + length));
}

export function bytesOf(text: string): Bytes {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

export function bigEndian(value: number): Bytes {
  return Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);
}

export function join(pieces: Bytes[]): Bytes {
  const joined = new Uint8Array(pieces.reduce((total, piece) => total + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    joined.set(piece, offset);
    offset += piece.length;
  }
  return joined;
}

/** No real file has more. One made of millions of empty pieces would hold up the server. */
const MOST_PIECES = 100_000;

/** Returns a function to call for each piece of a file that is looked at. */
export function pieceCounter(): () => void {
  let count = 0;
  return () => {
    count += 1;
    if (count > MOST_PIECES) throw new RangeError("The file has too many pieces");
  };
}
