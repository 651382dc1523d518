const DOCUMENT_TYPE = "application/octet-stream";

/**
 * The only types that a file is ever shown or served as, by their ending in the file store. A
 * browser runs no script in any of them. Every other file is a document, and is only downloaded.
 */
const TYPES_BY_ENDING = new Map([
  ["jpg", "image/jpeg"],
  ["png", "image/png"],
  ["webp", "image/webp"],
  ["gif", "image/gif"],
  ["avif", "image/avif"],
  ["heic", "image/heic"],
  ["bmp", "image/bmp"],
  ["mp3", "audio/mpeg"],
  ["m4a", "audio/mp4"],
  ["aac", "audio/aac"],
  ["ogg", "audio/ogg"],
  ["wav", "audio/wav"],
  ["flac", "audio/flac"],
  ["mp4", "video/mp4"],
  ["mov", "video/quicktime"],
  ["webm", "video/webm"],
  ["mkv", "video/x-matroska"],
  ["3gp", "video/3gpp"],
]);

const MEDIA = ["image", "audio", "video"] as const;
export type Medium = (typeof MEDIA)[number] | "document";

export function typeOfEnding(ending: string): string {
  return TYPES_BY_ENDING.get(ending) ?? DOCUMENT_TYPE;
}

export function endingOfType(type: string | undefined): string {
  return [...TYPES_BY_ENDING].find(([, known]) => known === type)?.[0] ?? "bin";
}

/** A record can claim any type, since it may come from a copy file. */
export function harmlessType(type: string | undefined): string {
  return typeOfEnding(endingOfType(type));
}

export function mediumOf(type: string | undefined): Medium {
  return MEDIA.find((medium) => harmlessType(type).startsWith(`${medium}/`)) ?? "document";
}
