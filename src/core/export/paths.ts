import type { AttachmentValues } from "#core/attachments/attachment.ts";
import { endingOfType } from "#core/attachments/media-types.ts";

/** In characters. At four bytes each, a name stays under the 255 that file systems take. */
const MAX_STEM = 50;

const numbered = (number: number) => String(number).padStart(4, "0");

export const recordsPath = (number: number) => `records/dagbok-${numbered(number)}.json`;
export const isRecordsPath = (path: string) => /(^|\/)records\/dagbok-\d+\.json$/.test(path);

/** The number keeps namesakes apart, and names such as "CON" and ".." from meaning anything. */
export function attachmentPath(number: number, { name = "", type }: AttachmentValues): string {
  const [, stem = name, ending = endingOfType(type)] = /^(.*)\.([a-z\d]{1,10})$/is.exec(name) ?? [];
  const words = stem.normalize("NFC").match(/[\p{Letter}\p{Number}]+/gu) ?? [];
  const short = [...words.join("-")].slice(0, MAX_STEM).join("");
  return `attachments/${numbered(number)}${short && "-"}${short}.${ending}`;
}

/** What is left of a path when another system has zipped it again, and respelt its letters. */
export function lastingPart(path: string): string {
  return /^attachments\/\d+(?=[-.])/.exec(path)?.[0] ?? path;
}
